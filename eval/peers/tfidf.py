"""The usual baseline as a peer: TF-IDF over characters, and a linear SVM."""

from collections.abc import Sequence

from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.pipeline import make_pipeline
from sklearn.svm import LinearSVC

from nlu.cases import Case
from nlu.result import Decision, Frame, Intent, Result


class TfIdf:
    """Names one intent and acts on it. It fills no slots, so of its scores `exact` and `direct` mean nothing."""

    def __init__(self, training: Sequence[Case]) -> None:
        single = [case for case in training if len(case.frames) <= 1 and not case.entity]
        intents = [case.frames[0].intent if case.frames else Intent.UNKNOWN.value for case in single]
        vectorizer = TfidfVectorizer(analyzer="char", ngram_range=(1, 3), sublinear_tf=True)
        self._pipeline = make_pipeline(vectorizer, LinearSVC(random_state=0))
        self._pipeline.fit([case.text for case in single], intents)

    def parse(self, text: str, area: str | None = None, now: str | None = None, tenant_id: str | None = None) -> Result:
        intent = str(self._pipeline.predict([text])[0])
        decision: Decision = "decline" if intent == Intent.UNKNOWN else "act"
        return Result([Frame(intent)], decision, "model", unsure=False, confidence=1.0, entities=[], ranking=[])
