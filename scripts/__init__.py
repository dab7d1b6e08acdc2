"""Scripts for setting up and maintaining the project."""
