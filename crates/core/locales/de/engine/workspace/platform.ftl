platform_linux = Linux
platform_mac_os = macOS
platform_windows = Windows
