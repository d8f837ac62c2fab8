"""The widget that `kernellab.show` returns. web/src/notebook is its other half."""

from base64 import b64encode
from pathlib import Path
from typing import Any

from kernellab.core.safeguards.errors import InputError
from kernellab.lab.wire import Numbers, as_json
from kernellab.notebook import frames
from kernellab.notebook.explorer import Explorer
from kernellab.notebook.still import still_picture, summary

try:
    from anywidget import AnyWidget
    from traitlets import Dict
except ImportError as error:
    raise ImportError(
        "kernellab.show needs anywidget. Run `pip install anywidget`, or install "
        '"kernellab[notebook]", and then restart Jupyter. kernellab.plot works without it.'
    ) from error

STATIC = Path(__file__).with_name("static")
MAX_DRAWN_ROWS = 10_000  # past this the browser is sent the still picture


def _as_bytes(array: Numbers) -> dict[str, Any]:
    """For the widget's channel, which takes JSON with bytes in it."""
    kind = array.dtype.name if array.dtype.name in ("int32", "float32") else "float64"
    return {"$array": kind, "bytes": array.astype(kind).tobytes()}


class ModelWidget(AnyWidget):
    """A live view of a fitted model. `model`, `X` and `y` are its current ones."""

    _esm, _css = STATIC / "widget.js", STATIC / "widget.css"
    _frame = Dict().tag(sync=True)

    def __init__(self, model: Any, X: Any, y: Any, features: Any, **options: Any) -> None:
        self._explorer = Explorer(model, X, y, features, **options)
        super().__init__(_frame=as_json(self._first_frame(), _as_bytes))
        self.on_msg(self._receive)

    @property
    def model(self) -> Any:
        """The model that is shown. It is a clone, so the one that was given never changes."""
        return self._explorer.found.adapted.parts.model

    @property
    def X(self) -> Any:
        """The rows that are shown, with any that were dragged in their new places."""
        return self._explorer.found.inputs.given

    @property
    def y(self) -> Any:
        return self._explorer.y

    def _still(self) -> str:
        return b64encode(still_picture(self._explorer)).decode()

    def _first_frame(self) -> Any:
        if (count := len(self._explorer.found.adapted.y)) <= MAX_DRAWN_ROWS:
            return frames.frame(self._explorer)
        note = f"{count:,} rows are too many to draw live, so this is a still picture."
        return {"still": self._still(), "caption": repr(self), "notes": [note]}

    def _frame_after(self, request: dict[str, Any]) -> dict[str, Any]:
        try:
            self._explorer.apply(request["changes"])
        except InputError as error:
            # The last frame may be a brief draft, and after a refusal the browser asks for no more.
            return {**frames.frame(self._explorer), "problem": str(error)}
        is_draft, is_brief = (request.get(key, False) for key in ("is_draft", "is_brief"))
        return {**frames.frame(self._explorer, is_draft, is_brief)}

    def _receive(self, _: object, request: dict[str, Any], buffers: object) -> None:
        """Every request gets a reply with its id, since the browser sends no other until then."""
        reply: dict[str, Any] = {"reply_to": request["id"], "problem": ""}
        try:
            if "place" in request:
                reply["votes"] = frames.votes(self._explorer, request["place"], request.get("row"))
            else:
                reply |= self._frame_after(request)
        except InputError as error:
            reply["problem"] = str(error)
        except Exception as error:  # the user's own steps and kernels can raise anything
            reply["problem"] = f"{type(error).__name__}: {error}"
            self.log.exception("The widget could not be updated.")
        if "place" in request:
            self.send(as_json(reply, _as_bytes))
        else:
            self._frame = (self._frame if reply["problem"] else {}) | as_json(reply, _as_bytes)

    def __repr__(self) -> str:
        return f"{frames.caption(self._explorer.found)}. {summary(self._explorer)}"

    def _repr_mimebundle_(self, **options: Any) -> Any:
        data, metadata = super()._repr_mimebundle_(**options) or ({}, {})
        return data | {"image/png": self._frame.get("still") or self._still()}, metadata
