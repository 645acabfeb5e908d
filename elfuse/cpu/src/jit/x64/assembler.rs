//! A dynasm assembler with two sections, one for the usual paths and one for the rare.

use dynasmrt::components::LabelRegistry;
use dynasmrt::relocations::{Relocation, RelocationKind, RelocationSize};
use dynasmrt::x64::X64Relocation;
use dynasmrt::{AssemblyOffset, DynamicLabel, DynasmApi, DynasmLabelApi};
use elfuse_host::code_memory::CodeMemory;

pub type Label = DynamicLabel;

/// `dynasm!` for x86-64, with its traits in scope. Labels must be dynamic or local.
macro_rules! emit {
    ($assembler:expr; $($code:tt)*) => {{
        use dynasmrt::{DynasmApi as _, DynasmLabelApi as _};
        use $crate::jit::x64::Assembler;
        // Not every piece of code needs both traits; this keeps them from being called unused.
        let _ = (Assembler::align, Assembler::local_label);
        let assembler: &mut Assembler = &mut $assembler;
        dynasmrt::dynasm!(assembler; .arch x64; $($code)*);
    }};
}
pub(crate) use emit;

#[derive(Default)]
struct Section {
    start: usize,
    bytes: Vec<u8>,
}

impl Section {
    fn end(&self) -> usize {
        self.start + self.bytes.len()
    }
}

#[derive(Clone, Copy)]
enum Destination {
    Label(Label),
    Address(usize),
    /// The next local label of this name.
    Ahead(&'static str),
}

struct Fixup {
    field: usize,
    /// The address that the field is relative to.
    origin: usize,
    destination: Destination,
    kind: X64Relocation,
}

#[derive(Default)]
pub struct Assembler {
    current: Section,
    other: Section,
    is_cold: bool,
    labels: LabelRegistry,
    local_labels: Vec<(&'static str, usize)>,
    fixups: Vec<Fixup>,
    /// The fixups before this one wait for no local label.
    settled: usize,
}

impl Assembler {
    /// Takes the addresses of the hot and the cold section.
    pub fn new(starts: [usize; 2]) -> Self {
        let mut assembler = Self::default();
        assembler.restart(starts);
        assembler
    }

    pub fn restart(&mut self, starts: [usize; 2]) {
        for (section, start) in [&mut self.current, &mut self.other].into_iter().zip(starts) {
            section.start = start;
            section.bytes.clear();
        }
        self.labels.clear();
        self.local_labels.clear();
        self.fixups.clear();
        self.settled = 0;
    }

    pub fn ends(&self) -> [usize; 2] {
        [self.current.end(), self.other.end()]
    }

    /// Copies what has been emitted to its place, and carries on after it.
    pub fn commit(&mut self, memory: &mut CodeMemory) {
        for Fixup { field, origin, destination, kind } in &self.fixups {
            let address = match *destination {
                Destination::Label(label) => self.address_of(label),
                Destination::Address(address) => Some(address),
                Destination::Ahead(_) => None,
            };
            let distance = address.expect("every label is bound").wrapping_sub(*origin) as isize;
            let section =
                if *field >= self.other.start { &mut self.other } else { &mut self.current };
            let bytes = &mut section.bytes[field - section.start..][..kind.size()];
            kind.write_value(bytes, distance).expect("every label is within reach");
        }
        for section in [&self.current, &self.other] {
            memory.write(section.start, &section.bytes);
        }
        self.restart(self.ends());
    }

    pub fn here(&self) -> usize {
        self.current.end()
    }

    pub fn is_cold(&self) -> bool {
        self.is_cold
    }

    pub fn switch_section(&mut self) {
        std::mem::swap(&mut self.current, &mut self.other);
        self.is_cold = !self.is_cold;
    }

    /// Emits `code` in the cold section, and returns its address.
    pub fn cold(&mut self, code: impl FnOnce(&mut Self)) -> usize {
        assert!(!self.is_cold);
        self.switch_section();
        let start = self.here();
        code(self);
        self.switch_section();
        start
    }

    pub fn label(&mut self) -> Label {
        self.labels.new_dynamic_label()
    }

    pub fn bind(&mut self, label: Label) {
        self.labels
            .define_dynamic(label, AssemblyOffset(self.here()))
            .expect("a label is bound once");
    }

    pub fn address_of(&self, label: Label) -> Option<usize> {
        self.labels.resolve_dynamic(label).ok().map(|offset| offset.0)
    }

    pub fn bytes(&mut self, bytes: &[u8]) {
        self.current.bytes.extend_from_slice(bytes);
    }

    /// Emits the displacement that ends a jump.
    pub fn distance_to(&mut self, label: Label, size: RelocationSize) {
        self.bytes(&[0; 4][..size as usize]);
        let kind = X64Relocation::from_size(RelocationKind::Relative, size);
        self.refer(Destination::Label(label), 0, size as u8, 0, kind);
    }

    fn refer(
        &mut self,
        destination: Destination,
        addend: isize,
        field_offset: u8,
        origin_offset: u8,
        kind: X64Relocation,
    ) {
        let [field, origin] =
            [field_offset, origin_offset].map(|offset| self.here() - usize::from(offset));
        if self.settled == self.fixups.len() && !matches!(destination, Destination::Ahead(_)) {
            self.settled += 1;
        }
        self.fixups.push(Fixup {
            field,
            origin: origin.wrapping_add_signed(-addend),
            destination,
            kind,
        });
    }
}

impl Extend<u8> for Assembler {
    fn extend<T: IntoIterator<Item = u8>>(&mut self, bytes: T) {
        self.current.bytes.extend(bytes);
    }
}

impl<'a> Extend<&'a u8> for Assembler {
    fn extend<T: IntoIterator<Item = &'a u8>>(&mut self, bytes: T) {
        self.current.bytes.extend(bytes);
    }
}

impl DynasmApi for Assembler {
    fn offset(&self) -> AssemblyOffset {
        AssemblyOffset(self.here())
    }

    fn push(&mut self, byte: u8) {
        self.current.bytes.push(byte);
    }

    fn align(&mut self, alignment: usize, with: u8) {
        self.current
            .bytes
            .resize(self.here().next_multiple_of(alignment) - self.current.start, with);
    }
}

impl DynasmLabelApi for Assembler {
    type Relocation = X64Relocation;

    fn local_label(&mut self, name: &'static str) {
        let here = self.here();
        self.local_labels.push((name, here));
        let is_waiting = |fixup: &Fixup| matches!(fixup.destination, Destination::Ahead(_));
        for fixup in &mut self.fixups[self.settled..] {
            if matches!(fixup.destination, Destination::Ahead(wanted) if wanted == name) {
                fixup.destination = Destination::Address(here);
            }
        }
        self.settled +=
            self.fixups[self.settled..].iter().take_while(|fixup| !is_waiting(fixup)).count();
    }

    fn dynamic_label(&mut self, label: Label) {
        self.bind(label);
    }

    fn forward_relocation(
        &mut self,
        name: &'static str,
        addend: isize,
        field: u8,
        origin: u8,
        kind: X64Relocation,
    ) {
        self.refer(Destination::Ahead(name), addend, field, origin, kind);
    }

    fn backward_relocation(
        &mut self,
        name: &'static str,
        addend: isize,
        field: u8,
        origin: u8,
        kind: X64Relocation,
    ) {
        let &(_, address) = self
            .local_labels
            .iter()
            .rfind(|(bound, _)| *bound == name)
            .expect("the label is bound");
        self.refer(Destination::Address(address), addend, field, origin, kind);
    }

    fn dynamic_relocation(
        &mut self,
        label: Label,
        addend: isize,
        field: u8,
        origin: u8,
        kind: X64Relocation,
    ) {
        self.refer(Destination::Label(label), addend, field, origin, kind);
    }

    fn value_relocation(&mut self, address: usize, field: u8, origin: u8, kind: X64Relocation) {
        self.refer(Destination::Address(address), 0, field, origin, kind);
    }

    fn global_label(&mut self, name: &'static str) {
        unreachable!("global label {name}");
    }

    fn global_relocation(&mut self, name: &'static str, _: isize, _: u8, _: u8, _: X64Relocation) {
        unreachable!("global label {name}");
    }
}
