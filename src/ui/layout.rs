//! From a tree of nodes to a page. Taffy does the flexbox, and asks here for the size of text.

use taffy::{AvailableSpace, NodeId, Size, TaffyTree};

use super::node::{Kind, Node};
use super::page::Scroll;
use super::{Button, Content, Icon, Item, Label, Page};
use crate::math::{Rect, Vec2, vec2};
use crate::words::Words;

/// A child may stick out of its parent by this much, which is only rounding.
const TOLERANCE: f32 = 0.5;
/// Raised small print that does not fit is tried at this share of its size.
const FALLBACK_SHARE: f32 = 0.85;

/// Each text node has its label, and its words in the player's language.
type Tree = TaffyTree<(Label, String)>;

/// What a node takes from those above it.
#[derive(Clone, Copy)]
struct Parent {
    area: Rect,
    zoom: f32,
    scrolls: bool,
    button: Option<usize>,
    is_mirrored: bool,
}

impl<P> Page<P> {
    /// Small print is raised to `smallest_text`, or as near to that as leaves everything whole.
    pub fn lay_out(
        root: impl Fn() -> Node<P>,
        size: Vec2,
        smallest_text: f32,
        words: &Words,
    ) -> Page<P> {
        let raised_to = |smallest: f32| {
            let (mut page, mut root) = (Page::default(), root());
            root.raise_small_print(smallest);
            page.add_tree(root, Rect::new(Vec2::ZERO, size), 1.0, words);
            page
        };
        let tries =
            [smallest_text, FALLBACK_SHARE * smallest_text].into_iter().filter(|&it| it > 0.0);
        tries.map(raised_to).find(Page::is_whole).unwrap_or_else(|| raised_to(0.0))
    }

    fn is_whole(&self) -> bool {
        let is_cut = |item: &Item<P>| matches!(&item.content, Content::Text(label, lines) if lines.is_cut && !label.text.has_user_text());
        let is_cramped = self.scroll.is_some_and(Scroll::is_cramped);
        self.overflows.is_empty() && !is_cramped && !self.items.iter().any(is_cut)
    }

    fn add_tree(&mut self, root: Node<P>, area: Rect, zoom: f32, words: &Words) {
        let (mut tree, root) = (Tree::new(), root.size(area.size() / zoom));
        tree.disable_rounding();
        let id = insert(&mut tree, &root, words);
        let room = Size { width: AvailableSpace::MaxContent, height: AvailableSpace::MaxContent };
        tree.compute_layout_with_measure(id, room, |inputs, _, text, style| {
            let size = |known: Size<Option<f32>>, room: Size<AvailableSpace>| match &text {
                Some((label, text)) => measure(label, text, known.width, room.width),
                None => Size::ZERO,
            };
            taffy::compute_leaf_layout(inputs, style, |_, _| 0.0, size)
        })
        .expect("its nodes were just inserted");
        self.add(
            root,
            id,
            &tree,
            Parent { area, zoom, scrolls: false, button: None, is_mirrored: false },
            words,
        );
    }

    fn add(&mut self, Node(node): Node<P>, id: NodeId, tree: &Tree, parent: Parent, words: &Words) {
        let (Parent { zoom, scrolls, .. }, placed) = (parent, area_of(tree, id));
        let mut area = Rect::new(parent.area.min + placed.min * zoom, placed.size() * zoom);
        if parent.is_mirrored {
            area = area.moved(Vec2::X * 2.0 * (parent.area.centre().x - area.centre().x));
        }
        let is_mirrored =
            node.mirrors.unwrap_or(parent.is_mirrored) && words.language.is_right_to_left();
        if !parent.area.grown(TOLERANCE).encloses(area) {
            self.overflows.push(area);
        }
        let mut this = Parent { area, is_mirrored, ..parent };
        if let Some(button) = node.button {
            this.button = Some(self.buttons.len());
            self.buttons.push(Button {
                action: button.action,
                label: words.get(&button.label),
                area,
                rail: None,
                scrolls,
                is_lit: button.is_lit,
                is_enabled: button.is_enabled,
                is_default: button.is_default,
            });
            self.show(Content::Face, this);
        }
        node.surface.inspect(|&surface| self.show(Content::Surface(surface), this));

        let children = tree.children(id).unwrap_or_default();
        match node.kind {
            Kind::Group => {}
            Kind::Text(mut label) => {
                if is_mirrored {
                    label.align = 1.0 - label.align;
                }
                let text = tree.get_node_context(id).map_or("", |(_, text)| text);
                let lines = label.fit(text, placed.size().x);
                if label.extent(&lines).y > placed.size().y + TOLERANCE {
                    self.overflows.push(area);
                }
                self.show(Content::Text(label, lines), this);
            }
            Kind::Icon { icon, colour, is_flipped } => {
                let points_along_text = matches!(icon, Icon::Back | Icon::Play | Icon::Step);
                let is_flipped = is_flipped != (is_mirrored && points_along_text);
                self.show(Content::Icon { icon, colour, is_flipped }, this)
            }
            Kind::Bar(bar) => {
                if let Some(button) = this.button.filter(|_| bar.has_knob) {
                    self.buttons[button].rail = Some(area);
                }
                self.show(Content::Bar(bar), this);
            }
            Kind::Picture(picture) => self.show(Content::Picture(picture), this),
            Kind::Stage => self.stage = Some(area),
            Kind::Inset { area, zoom, content } => self.add_tree(content, area, zoom, words),
            Kind::Scroll => {
                let height = area_of(tree, children[0]).size().y * zoom;
                let range = Some(height - area.size().y).filter(|&range| range > TOLERANCE);
                self.scroll =
                    Some(Scroll { viewport: area, range: range.unwrap_or(0.0), offset: 0.0 });
                (this.area.max.y, this.scrolls) = (area.min.y + height, true);
            }
        }
        for (child, id) in node.children.into_iter().zip(children) {
            self.add(child, id, tree, this, words);
        }
    }

    fn show(&mut self, content: Content<P>, Parent { area, zoom, scrolls, button, .. }: Parent) {
        self.items.push(Item { content, area, zoom, scrolls, button });
    }
}

fn insert<P>(tree: &mut Tree, Node(node): &Node<P>, words: &Words) -> NodeId {
    let style = node.style.clone();
    let id = match &node.kind {
        Kind::Text(label) => {
            tree.new_leaf_with_context(style, (label.clone(), words.get(&label.text)))
        }
        _ => {
            let children = node.children.iter().map(|child| insert(tree, child, words));
            let children = Vec::from_iter(children);
            tree.new_with_children(style, &children)
        }
    };
    id.expect("its children were just inserted")
}

/// A node's area, from its parent's corner.
fn area_of(tree: &Tree, id: NodeId) -> Rect {
    let taffy::Layout { location, size, .. } = tree.unrounded_layout(id);
    Rect::new(vec2(location.x, location.y), vec2(size.width, size.height))
}

fn measure(label: &Label, text: &str, known: Option<f32>, room: AvailableSpace) -> Size<f32> {
    let width = known.unwrap_or_else(|| match room {
        AvailableSpace::Definite(width) => width.max(label.least_width(text)),
        AvailableSpace::MinContent => label.least_width(text),
        AvailableSpace::MaxContent => f32::INFINITY,
    });
    let extent = label.extent(&label.fit(text, width));
    Size { width: extent.x.min(width), height: extent.y }
}
