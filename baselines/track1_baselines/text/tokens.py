"""Cutting text into characters or words."""

import logging

import regex
lazy import jieba

from track1_baselines.settings import Units

MIXED_TOKEN = regex.compile(r"\p{Han}|[^\W\p{Han}]+|\S")
WORD_OR_HAN_RUN = regex.compile(r"(\p{Han}+)|([^\W\p{Han}]+|\S)")
HAN = regex.compile(r"\p{Han}")


def cut(text: str, units: Units) -> list[str]:
    text = text.lower()
    if units is Units.CHARACTERS:
        return list(" ".join(text.split()))
    if units is Units.MIXED or not HAN.search(text):
        return MIXED_TOKEN.findall(text)
    jieba.setLogLevel(logging.WARNING)
    return [*(jieba.lcut(run) if run else [other]) for run, other in WORD_OR_HAN_RUN.findall(text)]
