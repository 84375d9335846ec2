"""Is this turn knowledge-seeking?"""
