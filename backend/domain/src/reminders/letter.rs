//! A message to one person, before it is laid out as an email or a notification. Every part of it is plain text.

#[derive(Debug, Clone, Default)]
pub struct Letter {
    pub subject: String,
    /// What stands at the top of an email, if that is not its subject.
    pub title: Option<String>,
    pub sections: Vec<Section>,
    /// Where its button leads.
    pub link: Option<Link>,
    /// Small print, such as whose forecast it is.
    pub credit: Option<Link>,
    /// Whether it can't wait.
    pub is_urgent: bool,
}

#[derive(Debug, Clone, Default)]
pub struct Section {
    pub heading: Option<String>,
    pub paragraph: Option<String>,
    pub items: Vec<String>,
}

#[derive(Debug, Clone)]
pub struct Link {
    pub label: String,
    pub url: String,
}

impl Section {
    pub fn paragraph(text: impl Into<String>) -> Self {
        Self { paragraph: Some(text.into()), ..Self::default() }
    }

    pub fn list(heading: impl Into<String>, items: Vec<String>) -> Self {
        Self { heading: Some(heading.into()), paragraph: None, items }
    }
}

impl Link {
    pub fn new(label: &str, url: impl Into<String>) -> Self {
        Self { label: label.to_owned(), url: url.into() }
    }
}

impl Letter {
    /// Its sections, with a blank line between them.
    pub fn plain_body(&self) -> String {
        let mut blocks = Vec::new();
        for Section { heading, paragraph, items } in &self.sections {
            let mut lines = Vec::from_iter(heading.iter().chain(paragraph).map(|line| crate::text::one_line(line)));
            lines.extend(items.iter().map(|item| format!("- {}", crate::text::one_line(item))));
            blocks.push(lines.join("\n"));
        }
        blocks.join("\n\n")
    }
}
