"""What every operation needs: its declaration, the running app, the caller and the limits."""
