"""The operations of a school: classes, lessons, assignments and the term."""
