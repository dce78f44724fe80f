"""The engine's slow parts, each loaded once, in the background, when it is first wanted."""

from collections.abc import Callable
from concurrent.futures import Future, wait
from pathlib import Path
from threading import Event, Lock
from typing import TYPE_CHECKING, Generic, TypeVar

from engine.grammar.catalogue import load_catalogue
from engine.grammar.detector import Detector, load_detector
from engine.models import background
from engine.models.interface import LanguageModel, OnProgress, Progress
from tutor.services.job import Job

if TYPE_CHECKING:
    from engine.assessment.corrector import Corrector
    from engine.assessment.level import Assessor
    from engine.generation.loop import Writer
    from engine.learning.dictionary import Dictionary

T = TypeVar("T")
Load = Callable[[OnProgress, Event], T]


class Part(Generic[T]):
    """Giving up the wait leaves the loading to go on. After a failure, the next to ask tries again."""

    def __init__(self, label: str, load: Load[T], after: "Part | None" = None) -> None:
        self._label, self._load, self._after = label, load, after
        self._lock = Lock()
        self._job = Job()
        self._future: Future[T] | None = None

    def start(self) -> Future[T]:
        with self._lock:
            if self._future is None or (self._future.done() and self._future.exception()):
                job = self._job = Job(progress=Progress(self._label))
                self._future = background.start(lambda: self._run(job))
            return self._future

    def get(self, job: Job) -> T:
        future = self.start()
        while not future.done():
            job.report(self._job.progress)
            wait([future], background.POLL_SECONDS)
            background.check(job.stop)
        job.report(None)
        return future.result()

    @property
    def progress(self) -> Progress | None:
        """None unless it is loading now."""
        return self._job.progress if self._future and not self._future.done() else None

    @property
    def loaded(self) -> T | None:
        future = self._future
        return future.result() if future and future.done() and not future.exception() else None

    def forget(self) -> None:
        with self._lock:
            self._job.stop.set()
            self._future = None

    def _run(self, job: Job) -> T:
        # Two threads that import the same large libraries can each get a half-made module.
        if self._after:
            self._after.get(Job(stop=job.stop))
        return self._load(job.report, job.stop)


def _chosen_model(on_progress: OnProgress, stop: Event) -> LanguageModel:
    from engine.models.loading import load_model
    from engine.settings import load_settings

    return load_model(load_settings(), on_progress, stop)


def _detector(on_progress: OnProgress, stop: Event) -> Detector:
    detector = load_detector()
    # This first sentence loads the word lists and the heads' encoder.
    detector.analyze("We knew that we would be ready.")
    return detector


def _corrector(on_progress: OnProgress, stop: Event) -> "Corrector":
    from engine.assessment.corrector import load_corrector

    return load_corrector(on_progress, stop)


def _assessor(on_progress: OnProgress, stop: Event) -> "Assessor":
    from engine.assessment.level import load_assessor

    return load_assessor(on_progress, stop)


def _dictionary_files(on_progress: OnProgress, stop: Event) -> Path:
    from engine.learning.wordnet import find_wordnet

    return find_wordnet(on_progress, stop)


def _dictionary(on_progress: OnProgress, stop: Event) -> "Dictionary":
    from engine.learning.dictionary import load_dictionary

    return load_dictionary(on_progress, stop)


class Toolkit:
    def __init__(
        self,
        model: Load[LanguageModel] = _chosen_model,
        corrector: "Load[Corrector]" = _corrector,
        assessor: "Load[Assessor]" = _assessor,
    ) -> None:
        self.catalogue = Part("Opening the grammar book", lambda on_progress, stop: load_catalogue())
        self.detector = Part("Getting ready", _detector, self.catalogue)
        self.model = Part("Starting the tutor", model, self.detector)
        self.corrector = Part("Getting ready to check your English", corrector, self.detector)
        self.assessor = Part("Getting ready to find your level", assessor, self.detector)
        self.dictionary_files = Part("Getting the dictionary", _dictionary_files, self.detector)
        self.dictionary = Part("Opening the dictionary", _dictionary, self.detector)

    def writer(self, job: Job) -> "Writer":
        model, detector = self.model.get(job), self.detector.get(job)
        from engine.generation.loop import Writer

        return Writer(model, detector)

    @property
    def long_step(self) -> Progress | None:
        """A download or conversion that is going on in the background."""
        steps = (part.progress for part in (self.model, self.corrector, self.assessor, self.dictionary))
        return next((step for step in steps if step and step.total), None)
