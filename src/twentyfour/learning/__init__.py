"""Working alone: practice, the path and its course, the daily five, the sprint, matches and progress."""
