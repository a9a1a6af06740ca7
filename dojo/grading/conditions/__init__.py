"""What separates the inputs that an attempt fails from those that it passes."""
