"""The operations of hands that are worked alone: practice, the daily five, the course and the sprint."""
