"""HTTP and WebSocket, and their limits."""
