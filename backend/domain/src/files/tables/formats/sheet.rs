//! A table as rows of text, whatever the format of its file.

#[derive(Debug, Default)]
pub struct Sheet {
    /// `None` for a text file.
    pub name: Option<String>,
    /// Empty rows are left out.
    pub rows: Vec<Row>,
    /// What stands between the cells of a text file. `None` for a workbook.
    pub separator: Option<u8>,
    /// The name of a text file's encoding, if that had to be guessed.
    pub guessed_encoding: Option<&'static str>,
}

impl Sheet {
    pub fn is_text_file(&self) -> bool {
        self.name.is_none()
    }
}

#[derive(Debug)]
pub struct Row {
    /// As a spreadsheet numbers it: from 1, and counting empty rows.
    pub number: usize,
    /// Each is trimmed. Empty cells at the end may be left out.
    pub cells: Vec<String>,
}

impl Row {
    /// Beyond the row's end, every cell is empty.
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub fn filled_cells(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }
}
