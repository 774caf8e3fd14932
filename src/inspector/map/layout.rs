//! Two columns of rows: what names on the left, and what is named on the right.

/// Each node of one column, with its row.
#[derive(Debug, Default, PartialEq)]
pub(super) struct Column(pub(super) Vec<(usize, usize)>);

impl Column {
    pub(super) fn row_of(&self, node: usize) -> Option<usize> {
        self.0.iter().find(|(placed, _)| *placed == node).map(|(_, row)| *row)
    }

    pub(super) fn height(&self) -> usize {
        self.0.last().map_or(0, |(_, row)| row + 1)
    }

    fn place(&mut self, node: usize, highest_row: usize) {
        if self.row_of(node).is_none() {
            self.0.push((node, self.height().max(highest_row)));
        }
    }
}

/// Nodes stand in the order of their first edges. An edge between two new nodes is level, which keeps lines short.
pub(super) fn columns(edges: impl Iterator<Item = (usize, usize)>) -> [Column; 2] {
    let [mut left, mut right] = <[Column; 2]>::default();
    for (from, to) in edges {
        let are_new = left.row_of(from).is_none() && right.row_of(to).is_none();
        let highest_row = if are_new { left.height().max(right.height()) } else { 0 };
        left.place(from, highest_row);
        right.place(to, highest_row);
    }
    [left, right]
}

#[cfg(test)]
mod tests {
    use super::{Column, columns};

    #[test]
    fn a_new_pair_starts_below_the_fan_before_it() {
        let placed = columns([(0, 5), (0, 6), (0, 7), (1, 8), (2, 5)].into_iter());
        assert_eq!(placed, [Column(vec![(0, 0), (1, 3), (2, 4)]), Column(vec![(5, 0), (6, 1), (7, 2), (8, 3)])]);
    }
}
