"""One module a metric. Each is imported when its stage is scored, as the text metrics' libraries load slowly."""
