"""Classes, assignments, the term view, reviews, reports and worksheets."""
