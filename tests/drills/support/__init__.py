"""Inputs and probes that several drills share. Nothing here gives an answer away."""
