import numpy as np
import pytest
from numpy.testing import assert_allclose

from kernellab.core.support.splits import (
    standardizer,
    stratified_folds,
    stratified_sample,
    stratified_split,
)


def sorted_labels(negatives, positives):
    return np.repeat([-1.0, 1.0], [negatives, positives])


@pytest.mark.parametrize(
    ("counts", "kept"),
    [((9000, 1000), 200), ((1000, 9000), 1800), ((9997, 3), 2), ((9999, 1), 1), ((3000, 0), 0)],
)
def test_a_sample_of_sorted_rows_keeps_the_classes_in_proportion(counts, kept):
    y = sorted_labels(*counts)
    rows = stratified_sample(y, 2000)
    assert len(set(rows)) == 2000
    assert (y[rows] > 0).sum() == kept


@pytest.mark.parametrize("share", [0, 0.25, 0.5, 0.9, 1])
@pytest.mark.parametrize("rare", [1, 2, 3])
def test_a_tiny_class_stays_in_training(rare, share):
    y = sorted_labels(40, rare)
    train, test = stratified_split(y, share)
    assert set(y[train]) == {-1, 1}
    assert sorted([*train, *test]) == list(range(len(y)))


def test_the_split_is_stratified_and_seeded():
    y = sorted_labels(80, 20)
    first, again, other = (stratified_split(y, 0.25, seed)[1].tolist() for seed in (0, 0, 1))
    assert y[first].tolist() == [-1] * 20 + [1] * 5
    assert first == again != other


def test_folds_share_out_each_class():
    y = sorted_labels(23, 7)
    folds = stratified_folds(y, 5)
    assert np.bincount(folds).tolist() == [6] * 5
    assert sorted(np.bincount(folds[y > 0])) == [1, 1, 1, 2, 2]


@pytest.mark.parametrize("constant", [0, 0.1, -7, 1e8 / 3])
def test_a_constant_column_is_only_centred(constant):
    X = np.column_stack([np.full(30, constant), np.arange(30.0)])
    scaled = standardizer(X)(X)
    assert_allclose(scaled[:, 0], 0, atol=1e-7)
    assert scaled[:, 1].std() == pytest.approx(1)


def test_values_too_large_to_standardise():
    with pytest.raises(ValueError, match="too large"):
        standardizer(np.array([[1e200], [-1e200]]))
