"""The learner's files, and the archive of their past attempts."""
