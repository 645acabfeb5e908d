//! Extended attributes.

use std::ffi::CStr;

use elfuse_abi::Fd;

use super::Location;
use crate::call::host_calls;
use crate::{Addr, StrPtr};

host_calls! {
    pub fn set(path: &Location, name: StrPtr, value: Addr, size: usize, flags: u32)
        = plain SYS_setxattr(path.name(), name, value, size, flags);
    pub fn set_on_link(path: &Location, name: StrPtr, value: Addr, size: usize, flags: u32)
        = plain SYS_lsetxattr(path.name(), name, value, size, flags);
    pub fn set_on_fd(fd: Fd, name: StrPtr, value: Addr, size: usize, flags: u32)
        = plain SYS_fsetxattr;

    pub fn get(path: &Location, name: StrPtr, value: Addr, size: usize)
        = plain SYS_getxattr(path.name(), name, value, size);
    pub fn get_on_link(path: &Location, name: StrPtr, value: Addr, size: usize)
        = plain SYS_lgetxattr(path.name(), name, value, size);
    pub fn get_on_fd(fd: Fd, name: StrPtr, value: Addr, size: usize) = plain SYS_fgetxattr;

    pub fn list(path: &Location, names: Addr, size: usize)
        = plain SYS_listxattr(path.name(), names, size);
    pub fn list_on_link(path: &Location, names: Addr, size: usize)
        = plain SYS_llistxattr(path.name(), names, size);
    pub fn list_on_fd(fd: Fd, names: Addr, size: usize) = plain SYS_flistxattr;

    pub fn remove(path: &Location, name: StrPtr) = plain SYS_removexattr(path.name(), name);
    pub fn remove_on_link(path: &Location, name: StrPtr)
        = plain SYS_lremovexattr(path.name(), name);
    pub fn remove_on_fd(fd: Fd, name: StrPtr) = plain SYS_fremovexattr;

    /// Reads an attribute of the emulator's own.
    pub fn load(path: &Location, name: &CStr, value: &mut [u8])
        = plain SYS_getxattr(path.name(), name, &mut *value, value.len());
    /// Writes an attribute of the emulator's own.
    pub fn store(path: &Location, name: &CStr, value: &[u8])
        = plain SYS_setxattr(path.name(), name, value, value.len(), 0);
}
