"""What is known about versions, and the stack that follows from a request. No network."""
