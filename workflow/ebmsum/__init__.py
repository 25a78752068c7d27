"""Cited answers to clinical questions from a set of abstracts.

>>> import ebmsum
>>> documents = ebmsum.read("search.ris")
>>> print(ebmsum.answer("Does velotriptan prevent migraine?", documents).text)
"""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = ["Answer", "Document", "EbmsumError", "answer", "read"]

if TYPE_CHECKING:
    from ebmsum.api import answer
    from ebmsum.documents.document import Document
    from ebmsum.documents.reading import read
    from ebmsum.errors import EbmsumError
    from ebmsum.systems.summariser import Answer
else:
    # Every job of the workflow imports this package, so a name is imported when first used.
    _MODULES = {
        "Answer": "ebmsum.systems.summariser",
        "Document": "ebmsum.documents.document",
        "EbmsumError": "ebmsum.errors",
        "answer": "ebmsum.api",
        "read": "ebmsum.documents.reading",
    }

    def __getattr__(name: str) -> object:
        if name not in _MODULES:
            raise AttributeError(f"module 'ebmsum' has no attribute {name!r}")
        return getattr(import_module(_MODULES[name]), name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
