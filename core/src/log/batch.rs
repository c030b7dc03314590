use crate::{Address, Edit, Frame, Material, Prop, PropId, Shape};

/// One thing that a [`Batch`] asks for.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Step {
    /// Adds, cuts or paints.
    Edit(Edit),
    /// Places a prop under its id, in place of any that has that id.
    PlaceProp(Prop),
    /// Moves a placed or generated prop to a frame.
    MoveProp(PropId, Frame),
    /// Removes a placed or generated prop.
    RemoveProp(PropId),
    /// Removes a generated node, such as a building, with all below it.
    RemoveNode(Address),
}

/// Steps to apply in order, wholly or not at all. It is plain data, so any thread can build one.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Batch {
    label: String,
    steps: Vec<Step>,
    pub(crate) collapses: bool,
    pub(crate) leaves_rubble: bool,
}

impl Batch {
    /// An empty batch.
    pub fn new() -> Self {
        Self::default()
    }

    /// Names it, for a list of what can be undone.
    #[must_use]
    pub fn with_label(self, label: impl Into<String>) -> Self {
        Self { label: label.into(), ..self }
    }

    /// Has solid that the batch parts from the land fall, with the props on it. Each part leaves
    /// the world's solid and becomes a prop whose motion is [`Debris`](crate::Motion::Debris).
    ///
    /// Checking the batch then searches the solid round its edits, as far as
    /// [`COLLAPSE_REACH`](crate::COLLAPSE_REACH). What reaches farther stays.
    #[must_use]
    pub fn with_collapse(self) -> Self {
        Self { collapses: true, ..self }
    }

    /// Keeps up to 24 lumps of the solid that the batch cuts away, as debris.
    #[must_use]
    pub fn with_rubble(self) -> Self {
        Self { leaves_rubble: true, ..self }
    }

    /// Appends an edit.
    pub fn push(&mut self, edit: Edit) -> &mut Self {
        self.step(Step::Edit(edit))
    }

    /// Fills a shape with a material.
    pub fn add(&mut self, shape: Shape, material: Material) -> &mut Self {
        self.push(Edit::add(shape, material))
    }

    /// Empties a shape, and removes the props whose middles are in it.
    pub fn cut(&mut self, shape: Shape) -> &mut Self {
        self.push(Edit::cut(shape))
    }

    /// Changes the material of what is solid within a shape.
    pub fn paint(&mut self, shape: Shape, material: Material) -> &mut Self {
        self.push(Edit::paint(shape, material))
    }

    /// Places a prop as [`PropId::Placed`] with this number, in place of any that has it.
    pub fn place_prop(&mut self, number: u64, prop: Prop) -> &mut Self {
        self.step(Step::PlaceProp(prop.with_id(PropId::Placed(number))))
    }

    /// Moves a placed or generated prop.
    pub fn move_prop(&mut self, id: PropId, to: Frame) -> &mut Self {
        self.step(Step::MoveProp(id, to))
    }

    /// Removes a placed or generated prop.
    pub fn remove_prop(&mut self, id: PropId) -> &mut Self {
        self.step(Step::RemoveProp(id))
    }

    /// Removes a generated node, such as a building, with all below it.
    pub fn remove_node(&mut self, address: Address) -> &mut Self {
        self.step(Step::RemoveNode(address))
    }

    /// Appends the steps of `other`, read as relative to `frame`.
    ///
    /// The numbers of the props that it places, moves or removes are raised by `renumber`, so that
    /// each stamp can have props of its own.
    pub fn stamp(&mut self, other: &Self, frame: Frame, renumber: u64) -> &mut Self {
        let id = |id: &PropId| match id {
            PropId::Placed(number) => PropId::Placed(number.wrapping_add(renumber)),
            generated => generated.clone(),
        };
        self.steps.extend(other.steps.iter().map(|step| match step {
            Step::Edit(edit) => Step::Edit(edit.clone().within(frame)),
            Step::PlaceProp(prop) => Step::PlaceProp(
                prop.clone().with_frame(prop.frame().within(frame)).with_id(id(prop.id())),
            ),
            Step::MoveProp(prop, to) => Step::MoveProp(id(prop), to.within(frame)),
            Step::RemoveProp(prop) => Step::RemoveProp(id(prop)),
            Step::RemoveNode(_) => step.clone(),
        }));
        self
    }

    /// The same batch, with some steps put in front of its own.
    #[doc(hidden)]
    #[must_use]
    pub fn after(mut self, steps: Vec<Step>) -> Self {
        self.steps.splice(..0, steps);
        self
    }

    /// Its name.
    pub fn label(&self) -> &str {
        &self.label
    }

    /// Its steps, in order.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    fn step(&mut self, step: Step) -> &mut Self {
        self.steps.push(step);
        self
    }
}

impl FromIterator<Edit> for Batch {
    fn from_iter<I: IntoIterator<Item = Edit>>(edits: I) -> Self {
        Self { steps: edits.into_iter().map(Step::Edit).collect(), ..Self::default() }
    }
}

impl Extend<Step> for Batch {
    fn extend<I: IntoIterator<Item = Step>>(&mut self, steps: I) {
        self.steps.extend(steps);
    }
}
