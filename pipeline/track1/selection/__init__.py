"""Which snippet answers it? Domain, entity, prefilter, ranker."""
