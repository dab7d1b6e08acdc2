"""Learning and teaching: choosing hands, progress, reviews and worksheets."""
