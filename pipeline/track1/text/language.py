"""Which language a base is in."""

from collections.abc import Sequence

lazy from py3langid.langid import MODEL_FILE, LanguageIdentifier

SAMPLED_TEXTS = 200
SAMPLED_CHARS = 400
MAX_FOREIGN_SHARE = 0.2  # a multilingual encoder reads English a little worse, and an English one little else
_NOT_FOREIGN = ("en", "pcm", "zxx")  # English, what short English is mistaken for, and no language


def is_english(texts: Sequence[str]) -> bool:
    """Each text that is long enough to tell has a vote, and so have all of them together."""
    identifier = LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)
    sample = [text[:SAMPLED_CHARS] for text in texts[:: len(texts) // SAMPLED_TEXTS + 1]]
    votes = [language for language, sure in map(identifier.classify, [*sample, " ".join(sample)]) if sure > 0.5]
    return sum(language not in _NOT_FOREIGN for language in votes) <= MAX_FOREIGN_SHARE * len(votes)
