//! Yew's hooks for state and effects, each over one erased type.

use std::any::Any;
use std::marker::PhantomData;
use std::ops::Deref;
use std::rc::Rc;

use yew::html::ImplicitClone;
use yew::prelude::{Hook, HookContext, Reducible, TearDown, UseReducerDispatcher, UseReducerHandle, use_reducer_eq};

use super::erased::{Comparison, Erased, equal_as, restored};

struct FromFn<F>(F);

impl<T, F: FnOnce(&mut HookContext) -> T> Hook for FromFn<F> {
    type Output = T;

    fn run(self, context: &mut HookContext) -> T {
        self.0(context)
    }
}

/// As [`yew::use_state`].
pub(crate) fn use_state<T: 'static>(initial: impl FnOnce() -> T) -> impl Hook<Output = UseStateHandle<T>> {
    state(initial, |_, _| false)
}

/// As [`yew::use_state_eq`].
pub(crate) fn use_state_eq<T: PartialEq + 'static>(
    initial: impl FnOnce() -> T,
) -> impl Hook<Output = UseStateHandle<T>> {
    state(initial, equal_as::<T>)
}

fn state<T: 'static>(initial: impl FnOnce() -> T, equals: Comparison) -> impl Hook<Output = UseStateHandle<T>> {
    FromFn(move |context: &mut HookContext| {
        UseStateHandle(State::of(context, Box::new(|| Rc::new(initial())), equals), PhantomData)
    })
}

impl Reducible for Erased {
    type Action = Rc<dyn Any>;

    fn reduce(self: Rc<Self>, value: Rc<dyn Any>) -> Rc<Self> {
        Rc::new(Self { value, equals: self.equals })
    }
}

struct State {
    latest: UseReducerHandle<Erased>,
    /// The value when this handle was made or cloned. Handles are compared by it.
    first: Rc<dyn Any>,
}

impl State {
    #[inline(never)]
    fn of(context: &mut HookContext, initial: Box<dyn FnOnce() -> Rc<dyn Any> + '_>, equals: Comparison) -> Box<Self> {
        Self::new(use_reducer_eq(|| Erased { value: initial(), equals }).run(context))
    }

    fn new(latest: UseReducerHandle<Erased>) -> Box<Self> {
        Box::new(Self { first: latest.value.clone(), latest })
    }

    #[inline(never)]
    fn copy(&self) -> Box<Self> {
        Self::new(self.latest.clone())
    }
}

/// Reads and sets a state. It always reads the latest value.
pub(crate) struct UseStateHandle<T>(Box<State>, PhantomData<T>);

impl<T: 'static> UseStateHandle<T> {
    pub(crate) fn set(&self, value: T) {
        self.0.latest.dispatch(Rc::new(value));
    }

    pub(crate) fn setter(&self) -> UseStateSetter<T> {
        UseStateSetter(self.0.latest.dispatcher(), PhantomData)
    }
}

impl<T: 'static> Deref for UseStateHandle<T> {
    type Target = T;

    fn deref(&self) -> &T {
        restored(&*self.0.latest.value)
    }
}

impl<T> Clone for UseStateHandle<T> {
    fn clone(&self) -> Self {
        Self(self.0.copy(), PhantomData)
    }
}

impl<T> ImplicitClone for UseStateHandle<T> {}

impl<T: PartialEq + 'static> PartialEq for UseStateHandle<T> {
    fn eq(&self, other: &Self) -> bool {
        equal_as::<T>(&*self.0.first, &*other.0.first)
    }
}

/// Sets a state. Those of one state are equal.
pub(crate) struct UseStateSetter<T>(UseReducerDispatcher<Erased>, PhantomData<T>);

impl<T: 'static> UseStateSetter<T> {
    pub(crate) fn set(&self, value: T) {
        self.0.dispatch(Rc::new(value));
    }
}

impl<T> Clone for UseStateSetter<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone(), PhantomData)
    }
}

impl<T> PartialEq for UseStateSetter<T> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

type Effect = Box<dyn FnOnce(&Erased) -> Box<dyn FnOnce()>>;

/// As [`yew::use_effect_with`].
pub(crate) fn use_effect_with<T, D>(inputs: T, effect: impl FnOnce(&T) -> D + 'static) -> impl Hook<Output = ()>
where
    T: PartialEq + 'static,
    D: TearDown,
{
    let effect: Effect = Box::new(|inputs| {
        let remains = effect(restored(&*inputs.value));
        Box::new(|| remains.tear_down())
    });
    yew::use_effect_with(Erased { value: Rc::new(inputs), equals: equal_as::<T> }, effect)
}
