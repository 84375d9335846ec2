"""The challenge's files as typed values: reading, checking and writing."""
