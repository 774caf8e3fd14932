//! A value of any type that can still be compared.

use std::any::Any;
use std::rc::Rc;

pub(super) type Comparison = fn(&dyn Any, &dyn Any) -> bool;

pub(super) struct Erased {
    pub(super) value: Rc<dyn Any>,
    pub(super) equals: Comparison,
}

impl PartialEq for Erased {
    fn eq(&self, other: &Self) -> bool {
        (self.equals)(&*self.value, &*other.value)
    }
}

pub(super) fn equal_as<T: PartialEq + 'static>(a: &dyn Any, b: &dyn Any) -> bool {
    restored::<T>(a) == restored::<T>(b)
}

#[inline(never)]
pub(super) fn restored<T: 'static>(value: &dyn Any) -> &T {
    value.downcast_ref().expect("a value is restored to the type that it had")
}
