//! The operating system of a session.

use schemars::JsonSchema;
use serde::Serialize;
use whichagent_words::{Message, Words};

/// The operating system that Claude Code runs on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Platform {
    /// Linux or WSL, on which the recordings were made.
    #[default]
    Linux,
    /// macOS.
    MacOs,
    /// Windows, which has the PowerShell tool.
    Windows,
}

impl Platform {
    /// Every platform.
    pub const ALL: &[Self] = &[Self::Linux, Self::MacOs, Self::Windows];

    /// Its name in JSON, which is also Rust's `std::env::consts::OS`.
    pub fn id(self) -> &'static str {
        match self {
            Self::Linux => "linux",
            Self::MacOs => "macos",
            Self::Windows => "windows",
        }
    }

    /// The platform with this [id](Self::id).
    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|platform| platform.id() == id)
    }
}

impl Words for Platform {
    fn words(&self) -> Message {
        match self {
            Self::Linux => say!(platform_linux),
            Self::MacOs => say!(platform_mac_os),
            Self::Windows => say!(platform_windows),
        }
    }
}
