//! The author's own words, from Markdown.

use itertools::Itertools;
use maud::{Markup, PreEscaped};
use pulldown_cmark::{Event, HeadingLevel, LinkType, Options, Parser, Tag, TagEnd};

/// The longest introduction, in bytes.
pub const MAX_INTRO_BYTES: usize = 1 << 20;

const SAFE_SCHEMES: [&str; 3] = ["http", "https", "mailto"];

/// A heading, with all that follows it up to the next one.
struct Part {
    level: usize,
    subject: String,
    heading: Vec<Event<'static>>,
    body: Vec<Event<'static>>,
}

#[derive(Default)]
pub(super) struct Intro {
    /// The first heading.
    pub(super) title: Option<String>,
    /// What comes before the second.
    lead: Vec<Event<'static>>,
    parts: Vec<Part>,
}

impl Intro {
    pub(super) fn new(markdown: &str) -> Self {
        let markdown =
            markdown.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        let (mut intro, mut depth) = (Self::default(), 0);
        let mut events = harmless(Parser::new_ext(
            &markdown,
            Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH,
        ));
        while let Some(event) = events.next() {
            if let (0, Event::Start(Tag::Heading { level, .. })) = (depth, &event) {
                let heading = events
                    .by_ref()
                    .take_while(|event| !matches!(event, Event::End(TagEnd::Heading(_))))
                    .collect_vec();
                match intro.title {
                    None => intro.title = Some(words(&heading)),
                    Some(_) => {
                        intro.parts.push(Part {
                            level: *level as usize,
                            subject: subject_of(&words(&heading)),
                            heading,
                            body: Vec::new(),
                        });
                    }
                }
                continue;
            }
            depth += i32::from(matches!(event, Event::Start(_)))
                - i32::from(matches!(event, Event::End(_)));
            intro.parts.last_mut().map_or(&mut intro.lead, |part| &mut part.body).push(event);
        }
        intro.title.take_if(|title| title.is_empty());
        intro
    }

    pub(super) fn lead(&self) -> Markup {
        rendered(self.lead.iter().cloned())
    }

    /// Takes out the sections that are headed with one of a piece's names, with their subsections.
    pub(super) fn take_sections(&mut self, names: &[&str]) -> Markup {
        let names = names.iter().map(|name| subject_of(name)).collect_vec();
        let mut events = Vec::new();
        let mut later = std::mem::take(&mut self.parts).into_iter().peekable();
        while let Some(part) = later.next() {
            if !names.iter().any(|name| is_about(&part.subject, name)) {
                self.parts.push(part);
                continue;
            }
            let subsections = later.peeking_take_while(|next| next.level > part.level).collect();
            events.extend(part.body.into_iter().chain(headed(subsections, 4)));
            // A heading such as "The pieces" goes with its last piece, if it has no words of its own.
            self.parts.pop_if(|parent| {
                parent.level < part.level
                    && parent.body.is_empty()
                    && later.peek().is_none_or(|next| next.level <= parent.level)
            });
        }
        rendered(events.into_iter())
    }

    /// The sections that no piece has taken.
    pub(super) fn rest(self) -> Markup {
        rendered(headed(self.parts, 2))
    }
}

/// `Gryphons`, `The gryphons` and `Gryphons (G):` all have the subject `gryphons`.
fn subject_of(heading: &str) -> String {
    let text = heading.split('(').next().unwrap_or_default().to_lowercase();
    text.split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .skip_while(|&word| word == "the")
        .join(" ")
}

fn is_about(subject: &str, name: &str) -> bool {
    !name.is_empty()
        && subject.strip_prefix(name).is_some_and(|ending| ["", "s", "es"].contains(&ending))
}

/// Parts with their headings, of which the highest get the level `top`.
fn headed(parts: Vec<Part>, top: usize) -> impl Iterator<Item = Event<'static>> {
    let highest = parts.iter().map(|part| part.level).min().unwrap_or(top);
    parts.into_iter().flat_map(move |Part { level, heading, body, .. }| {
        let level = HeadingLevel::try_from(level - highest + top).unwrap_or(HeadingLevel::H6);
        let start =
            Event::Start(Tag::Heading { level, id: None, classes: Vec::new(), attrs: Vec::new() });
        [start].into_iter().chain(heading).chain([Event::End(TagEnd::Heading(level))]).chain(body)
    })
}

fn words(events: &[Event<'_>]) -> String {
    let text = events.iter().map(|event| match event {
        Event::Text(text) | Event::Code(text) => text,
        Event::SoftBreak | Event::HardBreak => " ",
        _ => "",
    });
    text.collect::<String>().trim().to_owned()
}

/// Raw HTML becomes text, an image becomes a link so that nothing is fetched, and a link that could run
/// a script becomes its words and its address.
fn harmless(events: Parser<'_>) -> impl Iterator<Item = Event<'static>> {
    // For each open link or image, what ends it.
    let mut ends = Vec::new();
    events.map(Event::into_static).filter_map(move |event| {
        Some(match event {
            Event::Text(text) | Event::Html(text) | Event::InlineHtml(text) => {
                Event::Text(text.replace('\t', "    ").into())
            }
            Event::Code(text) => Event::Code(text.replace('\t', " ").into()),
            Event::Start(Tag::HtmlBlock) => Event::Start(Tag::Paragraph),
            Event::End(TagEnd::HtmlBlock) => Event::End(TagEnd::Paragraph),
            Event::Start(
                Tag::Link { link_type, dest_url, title, id }
                | Tag::Image { link_type, dest_url, title, id },
            ) => {
                if !is_safe(&dest_url) || !ends.is_empty() {
                    let is_shown = link_type == LinkType::Autolink;
                    ends.push((!is_shown).then(|| Event::Text(format!(" ({dest_url})").into())));
                    return None;
                }
                ends.push(Some(Event::End(TagEnd::Link)));
                Event::Start(Tag::Link { link_type, dest_url, title, id })
            }
            Event::End(TagEnd::Link | TagEnd::Image) => ends.pop().flatten()?,
            other => other,
        })
    })
}

fn is_safe(address: &str) -> bool {
    address
        .split_once(':')
        .is_none_or(|(scheme, _)| SAFE_SCHEMES.iter().any(|safe| scheme.eq_ignore_ascii_case(safe)))
}

fn rendered(events: impl Iterator<Item = Event<'static>>) -> Markup {
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, events);
    PreEscaped(html)
}
