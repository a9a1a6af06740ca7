"""A live session, drawn full-screen (`app`) or as plain `lines`, from the same `parts`."""

import os

# Textual reads its frame rate on import. The default would delay each verdict by up to a frame.
os.environ.setdefault("TEXTUAL_FPS", "500")
