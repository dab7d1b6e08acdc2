"""What everything that people call costs, in a school's year and in ten: python -m benchmarks.operations"""
