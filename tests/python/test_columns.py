import io
import subprocess
import sys

import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest

import hamle
from hamle import _rows, sudoku

COUNT = 50


class Tensor:
    """Offers the protocols of a PyTorch tensor, and refuses what that refuses."""

    def __init__(self, cells, requires_grad=False, device="cpu", is_bfloat16=False):
        self._cells, self.shape = cells, cells.shape
        self._state = {"requires_grad": requires_grad, "device": device, "is_bfloat16": is_bfloat16}

    def __len__(self):
        return len(self._cells)

    def __getitem__(self, key):
        return Tensor(np.asarray(self._cells[key]), **self._state)

    def __array__(self, dtype=None, copy=None):
        if self._state["requires_grad"]:
            raise RuntimeError("Can't call numpy() on Tensor that requires grad")
        if self._state["device"] != "cpu" or self._state["is_bfloat16"]:
            raise TypeError("Got an unsupported device or ScalarType")
        return self._cells

    def detach(self):
        return Tensor(self._cells, **self._state | {"requires_grad": False})

    def cpu(self):
        return Tensor(self._cells, **self._state | {"device": "cpu"})

    def float(self):
        return Tensor(self._cells.astype("f4"), **self._state | {"is_bfloat16": False})


def offering(held, *methods):
    """Hides everything of `held` but these methods."""
    return type("Offer", (), {method: staticmethod(getattr(held, method)) for method in methods})()


def squares(grids):
    return grids.reshape(-1, 9, 9)


def arrow_in_pandas(column):
    return pd.Series(column, dtype=pd.ArrowDtype(column.type))


def in_pieces(column):
    return pa.chunked_array([column[:7], column[7:7], column[7:]])


def arrow_tensors(grids):
    return pa.FixedShapeTensorArray.from_numpy_ndarray(grids)


def by_columns(grids):
    """Gives the same squares, with each stored column by column."""
    return squares(grids).swapaxes(1, 2).copy().swapaxes(1, 2)


# These take a list of strings, in which None is a null.
OF_TEXTS = {
    "arrow string": pa.array,
    "arrow large_string": lambda rows: pa.array(rows, pa.large_string()),
    "arrow string_view": lambda rows: pa.array(rows, pa.string_view()),
    "arrow binary": lambda rows: pa.array(rows, pa.binary()),
    "arrow fixed binary": lambda rows: pa.array(rows, pa.binary(81)),
    "arrow dictionary": lambda rows: pa.array(rows).dictionary_encode(),
    "arrow chunks": lambda rows: in_pieces(pa.array(rows)),
    "arrow chunked dictionary": lambda rows: in_pieces(pa.array(rows).dictionary_encode()),
    "arrow scalars": lambda rows: list(pa.array(rows)),
    "arrow table": lambda rows: pa.table({"puzzle": pa.array(rows).dictionary_encode()}),
    "arrow batch": lambda rows: pa.record_batch({"puzzle": rows}),
    "polars String": pl.Series,
    "polars Categorical": lambda rows: pl.Series(rows, dtype=pl.Categorical),
    "polars Binary": lambda rows: pl.Series(rows).cast(pl.Binary),
    "polars frame": lambda rows: pl.DataFrame({"puzzle": rows}),
    "pandas arrow": lambda rows: arrow_in_pandas(pa.array(rows)),
    "pandas frame": lambda rows: pd.DataFrame({"puzzle": rows}, index=range(len(rows), 0, -1)),
    "numpy column": lambda rows: np.array(rows)[:, None],
    "iterable": lambda rows: offering(rows, "__iter__"),
    "to_pylist": lambda rows: offering(pa.array(rows), "to_pylist"),
}
# These take a list of lists, either flat or 9×9, in which None is a null.
OF_LISTS = {
    "list": list,
    "arrow list": pa.array,
    "arrow chunks": lambda rows: in_pieces(pa.array(rows)),
    "arrow fixed": lambda rows: pa.array(
        rows, pa.list_(pa.int8(), 81) if len(rows[-1]) == 81 else pa.list_(pa.list_(pa.int8(), 9), 9)
    ),
    "arrow scalars": lambda rows: list(pa.array(rows)),
    "arrow table": lambda rows: pa.table({"puzzle": rows}),
    "polars List": lambda rows: pl.Series(pa.array(rows)),
    "polars Array": lambda rows: pl.Series(rows, dtype=pl.Array(pl.UInt8, np.shape(rows[-1]))),
    "polars frame": lambda rows: pl.Series(rows, dtype=pl.Array(pl.Int8, np.shape(rows[-1]))).to_frame(),
    "polars rows": lambda rows: list(pl.Series(pa.array(rows))),
    "pandas lists": pd.Series,
    "pandas arrays": lambda rows: pd.Series([row and np.array(row) for row in rows]),
    "pandas from arrow": lambda rows: pa.array(rows).to_pandas(),
    "pandas arrow": lambda rows: arrow_in_pandas(pa.array(rows)),
    "iterable": lambda rows: offering(rows, "__iter__"),
}
# These take an array of either shape.
OF_ARRAYS = {
    "tensor": Tensor,
    "tensor with a gradient": lambda grids: Tensor(grids.astype("f4"), requires_grad=True, device="cuda"),
    "bfloat16": lambda grids: Tensor(grids, is_bfloat16=True),
    "tensors": lambda grids: [Tensor(grid, requires_grad=True) for grid in grids],
    "lists of tensors": lambda grids: (
        [list(Tensor(grid, requires_grad=True)) for grid in squares(grids)]
        if grids.ndim == 3
        else [Tensor(grid, is_bfloat16=True) for grid in grids]
    ),
    "__array__": lambda grids: offering(grids, "__array__"),
    "__dlpack__": lambda grids: offering(grids, "__dlpack__", "__dlpack_device__"),
    "rows with __dlpack__": lambda grids: [offering(g, "__dlpack__", "__dlpack_device__") for g in grids],
    "tolist": lambda grids: offering(grids, "tolist"),
    "arrow tensors": arrow_tensors,
    "arrow tensors in chunks": lambda grids: in_pieces(arrow_tensors(grids)),
    "arrow tensors in a table": lambda grids: pa.table({"puzzle": arrow_tensors(grids)}),
    "arrow tensors in pandas": lambda grids: arrow_in_pandas(arrow_tensors(grids)),
}
# These take an array of the shape (n, 81).
OF_81_COLUMNS = {
    "arrow": lambda grids: pa.table({str(cell): grids[:, cell] for cell in range(81)}),
    "polars": pl.DataFrame,
    "pandas nullable": lambda grids: pd.DataFrame(grids).astype("Int8"),
    "pandas arrow": lambda grids: pd.DataFrame(grids).astype("int8[pyarrow]"),
}
CALLS = [sudoku.solve_many, sudoku.rate_many, sudoku.canonical_many, sudoku.shuffle_many]

each_shape = pytest.mark.parametrize("shape", [(81,), (9, 9)], ids=["flat", "square"])


@pytest.fixture(autouse=True)
def small_chunks(monkeypatch):
    monkeypatch.setattr(_rows, "CHUNK_ROWS", 17)


def assert_reads_as(held, texts, shape=(81,)):
    """A shuffle keeps every cell, so equal shuffles show that every cell was read alike."""
    shuffled = sudoku.shuffle_many(held, seed=1)
    assert shuffled.shape == (len(texts), *shape)
    assert np.array_equal(shuffled.reshape(-1, 81), sudoku.shuffle_many(texts, seed=1))
    solved, expected = sudoku.solve_many(held), sudoku.solve_many(texts)
    assert np.array_equal(solved.counts, expected.counts)
    assert np.array_equal(solved.solutions, expected.solutions.reshape(-1, *shape))
    assert np.array_equal(sudoku.verify_many(held, expected.solutions), expected.counts == 1)


def without(rows, *places):
    return [None if place in places else row for place, row in enumerate(rows)]


@pytest.mark.parametrize("name", OF_TEXTS)
def test_columns_of_texts(name, lines):
    for texts in [lines[:COUNT], without(lines[:COUNT], *range(20), 30)]:
        assert_reads_as(OF_TEXTS[name](texts), texts)


@each_shape
@pytest.mark.parametrize("name", OF_LISTS)
def test_columns_of_lists(name, shape, lines, grids, solutions):
    hold, rows = OF_LISTS[name], grids[:COUNT].reshape(-1, *shape).tolist()
    assert_reads_as(hold(rows), lines[:COUNT], shape)
    assert_reads_as(hold(without(rows, *range(20), 30)), without(lines[:COUNT], *range(20), 30), shape)
    assert sudoku.verify_many(lines[:COUNT], hold(solutions[:COUNT].reshape(-1, *shape).tolist())).all()


@each_shape
@pytest.mark.parametrize("name", OF_LISTS)
def test_a_null_cell_makes_its_row_unreadable(name, shape, lines, grids):
    cells = grids[:COUNT].astype(object)
    cells[[0, 25], 3] = None
    rows = without(cells.reshape(-1, *shape).tolist(), 26)
    assert_reads_as(OF_LISTS[name](rows), without(lines[:COUNT], 0, 25, 26), shape)


@each_shape
@pytest.mark.parametrize("name", ["list", "arrow list", "polars List", "pandas lists"])
def test_a_row_of_another_length_affects_no_other(name, shape, lines, grids):
    cells = grids[:COUNT].astype(object)
    cells[3, 0], cells[4, 0], cells[5, 0] = None, -1, 256
    rows = cells.reshape(-1, *shape).tolist()
    rows[1], rows[2] = rows[1][1:], rows[2] + rows[2][:1]
    assert_reads_as(OF_LISTS[name](rows), without(lines[:COUNT], 1, 2, 3, 4, 5), shape)


@each_shape
@pytest.mark.parametrize("name", OF_ARRAYS)
def test_tensors(name, shape, lines, grids):
    assert_reads_as(OF_ARRAYS[name](grids[:COUNT].reshape(-1, *shape)), lines[:COUNT], shape)


def test_arrow_tensors_that_are_stored_by_columns(lines, grids):
    column = arrow_tensors(by_columns(grids[:COUNT]))
    assert list(column.type.permutation) == [1, 0]
    for held in [column, in_pieces(column), arrow_in_pandas(column)]:
        assert_reads_as(held, lines[:COUNT], (9, 9))
    assert_reads_as(column.take([None, 1]), [None, lines[1]], (9, 9))


@pytest.mark.parametrize("name", OF_81_COLUMNS)
def test_tables_with_a_column_for_each_cell(name, lines, grids):
    assert_reads_as(OF_81_COLUMNS[name](grids[:COUNT]), lines[:COUNT])


def test_rows_of_different_kinds(lines, grids):
    rows = [grids[0], lines[1], list(lines[2]), Tensor(squares(grids)[3]), lines[4].encode(), [object()], {}]
    assert_reads_as(rows, [*lines[:5], None, None])


@each_shape
@pytest.mark.parametrize("kind", ["u1", "i8", "f4", "O"])
def test_a_masked_cell_is_a_blank(kind, shape, lines, grids, solutions):
    mask = grids[:COUNT] == 0
    mask[20] = True
    masked = np.ma.array(solutions[:COUNT].astype(kind), mask=mask).reshape(-1, *shape)
    texts = without(lines[:COUNT], 20)
    lines_apart = [[list(row) for row in masked]] if shape == (9, 9) else []
    for held in [masked, list(masked), pd.Series(list(masked)), *lines_apart]:
        assert_reads_as(held, texts, shape)
        assert not sudoku.verify_many(lines[:COUNT], held).any()
    assert_reads_as([*masked, "junk"], [*texts, None], shape)
    assert np.array_equal(masked.data.reshape(-1, 81), solutions[:COUNT])


def test_a_masked_tensor(lines, grids, solutions):
    class Masked(Tensor):
        def __getitem__(self, key):
            return Masked(self._cells[key])

        def get_data(self):
            return Tensor(self._cells.data)

        def get_mask(self):
            return Tensor(~self._cells.mask)

    assert_reads_as(Masked(np.ma.array(solutions[:COUNT], mask=grids[:COUNT] == 0)), lines[:COUNT])


def test_a_masked_text_is_unreadable(lines):
    masked = np.ma.array(lines[:3], mask=[False, True, False])
    for held in [masked, masked[:, None], list(masked)]:
        assert_reads_as(held, without(lines[:3], 1))


@pytest.mark.parametrize(
    ("rows", "reason"),
    [
        (["1" * 80] * COUNT, "80 cells"),
        ([None, None], "Row 0 is missing"),
        (pa.array([None, "junk"]), "Row 1 is 'junk'"),
        (["\ud800"], "Row 0"),
        (["." * 81 + "\n" + "." * 81], "Row 0"),
        ([{"puzzle": "." * 81}], "type dict"),
        (pl.Series([7, 8]), r"a number \(int\)"),
        (np.full((2, 81), 10), "has 10 in r1c1"),
        (np.full((2, 9, 9), 0.5), "has 0.5 in r1c1"),
        (pa.array([[0] * 80 + [None]]), "no value in r9c9"),
        ([[True] * 81], "type bool"),
        (np.ma.masked_all((2, 81), int), "is masked"),
    ],
)
def test_input_without_a_readable_row_is_refused(rows, reason):
    good = ["." * 81] * len(rows)
    attempts = [("ps", call, [rows]) for call in CALLS]
    attempts += [("ps", sudoku.verify_many, [rows, good]), ("answers", sudoku.verify_many, [good, rows])]
    for field, call, arguments in attempts:
        with pytest.raises(hamle.Error, match=f"^No row of “{field}” can be read.*{reason}") as caught:
            call(*arguments)
        assert (caught.value.code, caught.value.field) == ("unreadable", field)


@pytest.mark.parametrize(
    "puzzles",
    [
        pl.DataFrame({"id": [1], "puzzle": ["." * 81]}),
        pa.table({"id": [1], "puzzle": ["." * 81]}),
        arrow_tensors(np.zeros((2, 3, 27), int)),
        Tensor(np.zeros((2, 81, 9))),
        Tensor(np.array(5)),
        np.array(5),
    ],
)
def test_other_shapes_are_refused(puzzles):
    with pytest.raises(hamle.Error, match="“ps”"):
        sudoku.solve_many(puzzles)


def test_one_readable_row_is_enough(lines):
    assert sudoku.solve_many(["junk"] * COUNT + lines[:1]).counts.tolist() == [-1] * COUNT + [1]
    assert sudoku.solve_many(["11" + "." * 79]).counts.tolist() == [0]
    assert sudoku.verify_many(lines[:2], [lines[0], "1" * 81]).tolist() == [False, False]


def test_empty_input_is_no_error():
    flat = [pa.array([], pa.string()), pa.chunked_array([], pa.string()), pl.Series([]), pd.Series([])]
    for held in [*flat, pd.DataFrame({"puzzle": []}), Tensor(np.zeros((0, 81)))]:
        assert sudoku.solve_many(held).solutions.shape == (0, 81)
        assert sudoku.verify_many(held, held).shape == (0,)
    assert sudoku.canonical_many(pl.Series([], dtype=pl.Array(pl.UInt8, (9, 9)))).shape == (0, 9, 9)


def test_puzzles_that_were_read_as_numbers(lines):
    texts = [line.replace(".", "0") for line in lines[:COUNT]]
    file = "\n".join(["puzzle", *texts])
    tables = [pd.read_csv(io.StringIO(file), dtype=kind) for kind in (None, float)]
    for column in [*tables, *(table["puzzle"] for table in tables), [None, *map(int, texts)], [12345]]:
        with pytest.raises(hamle.Error, match=r"leading zeros.*dtype=str"):
            sudoku.solve_many(column)
    assert_reads_as(pd.read_csv(io.StringIO(file), dtype=str), texts)


def test_no_library_of_columns_is_imported():
    script = """
import sys, hamle
hamle.sudoku.solve_many([[0] * 81, None])
assert not {"pandas", "polars", "pyarrow", "torch"} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", script], check=True)
