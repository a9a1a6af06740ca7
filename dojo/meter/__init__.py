"""Count the steps and the memory that a program takes. Nothing here knows any kata."""
