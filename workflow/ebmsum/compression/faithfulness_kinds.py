"""Names for what an edit changed. They explain a rejection and play no part in deciding it."""

import re

from ebmsum.compression.faithfulness_statistics import brackets, shows_null
from ebmsum.evidence.cues import ADVERSE_EVENT, CONTRAST, HARM, HEDGE, NEGATION, NUMBER, any_word

_KINDS = {
    "negation": NEGATION,
    "hedge": HEDGE,
    "exception": CONTRAST,
    "assumption": any_word(
        r"assum\w+|hypothesi\w+|believed?|thought|presum\w+|postulated|claimed|speculated?|said"
    ),
    "number": re.compile(rf"{NUMBER.pattern}|^[-+] \||\| [-+]$"),
    "unit": any_word(
        r"[mµμnk]?g|mcg|(?:micro|milli)?grams?|[md]?l|mmol|iu|units?|mm|cm|hours?|days?|weeks?"
        r"|months?|years?|minutes?"
    ),
    "frequency": any_word(
        r"once|twice|times|daily|weekly|monthly|nightly|yearly|annually|every|single|[btq]id|per"
    ),
    "route": any_word(
        r"(?:oral|topical|intra[a-z]+|subcutaneous|rectal|vaginal|nasal|sublingual|transdermal"
        r"|parenteral|systemic)(?:ly)?|inhaled|nebuli[sz]ed|iv|im"
    ),
    "comparison": any_word(
        r"than|versus|compared|superior|inferior|placebo|more|less|higher|lower|better|worse"
    ),
    "population": any_word(
        r"patients?|(?:wo)?men|adults?|child(?:ren)?|infants?|adolescents?|elderly|older|among|who"
        r"|pregnan\w+|people|those|smokers|mice|rats|boys|girls|subgroup|\w*menopausal"
    ),
    "threshold": re.compile(r"[<>≤≥]|\b(?:above|below|over|under|least|exceed\w*|than \d)"),
    "co-therapy": any_word(r"plus|combin\w+|add(?:ed|ition|ing)|adjunct\w*|together|alongside"),
    "harm": re.compile(f"{HARM.pattern}|{ADVERSE_EVENT.pattern}"),
}
_COMPARISON = _KINDS["comparison"]
# Enough of the changed words to find them in the sentence.
_SHOWN = 60


def named_changes(removed: str, added: str, source: str) -> list[str]:
    """One `kind: what changed` for each kind among the words removed from or added to `source`."""
    changed = f"{removed} | {added}"
    kinds = [kind for kind, cue in _KINDS.items() if cue.search(changed)]
    if re.search(r"[(\[]|\b(?:p|ns|ci)\b", removed) and any(
        shows_null(source[start:end]) for start, end in brackets(source)
    ):
        kinds.insert(0, "significance")
    if sorted(removed.split()) == sorted(added.split()):
        if "respectively" in source:
            kinds.insert(0, "respectively")
        elif "comparison" not in kinds:
            kinds.insert(0, "comparison" if _COMPARISON.search(source) else "order")
    parts = (("drops", removed), ("adds", added))
    what = " and ".join(f'{verb} "{words[:_SHOWN]}"' for verb, words in parts if words)
    return [f"{kind}: {what}" for kind in kinds or ["wording"]]
