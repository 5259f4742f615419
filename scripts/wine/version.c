/* Gives zig.exe three calls of ntdll as Windows has them, where Wine 8 answers "not implemented". */

#include <windows.h>

enum { DISPOSITION_EX = 64, RENAME_EX = 65 };
static const LONG FILE_LOCK_CONFLICT = 0xC0000054, LOCK_NOT_GRANTED = 0xC0000055;

static LONG (*lock)(HANDLE, HANDLE, void *, void *, void *, void *, void *, void *, BOOLEAN, BOOLEAN);
static LONG (*unlock)(HANDLE, void *, void *, void *, void *);
static LONG (*set_information)(HANDLE, void *, void *, ULONG, int);

/* Wine locks and unlocks only for a caller that passes no status block, and has its own word for a
   lock that is taken. */
static LONG our_lock(HANDLE file, HANDLE event, void *routine, void *context, void *status, void *offset,
                     void *length, void *key, BOOLEAN at_once, BOOLEAN exclusive) {
  LONG result = lock(file, event, routine, context, NULL, offset, length, key, at_once, exclusive);
  return result == FILE_LOCK_CONFLICT ? LOCK_NOT_GRANTED : result;
}

static LONG our_unlock(HANDLE file, void *status, void *offset, void *length, ULONG key) {
  return unlock(file, NULL, offset, length, NULL);
}

/* As on a disk without these ways to delete and rename, where zig turns to the older ones. */
static LONG our_set_information(HANDLE file, void *status, void *information, ULONG size, int kind) {
  if (kind == DISPOSITION_EX || kind == RENAME_EX) return STATUS_INVALID_PARAMETER;
  return set_information(file, status, information, size, kind);
}

/* Points the program's import of `name` at `ours`, and gives Wine's. */
static void *replace(const char *name, void *ours) {
  void *wines = GetProcAddress(GetModuleHandleA("ntdll"), name);
  char *program = (char *)GetModuleHandleA(NULL);
  IMAGE_NT_HEADERS *headers = (void *)(program + ((IMAGE_DOS_HEADER *)program)->e_lfanew);
  IMAGE_DATA_DIRECTORY table = headers->OptionalHeader.DataDirectory[IMAGE_DIRECTORY_ENTRY_IAT];
  void **imports = (void **)(program + table.VirtualAddress);
  DWORD before;
  VirtualProtect(imports, table.Size, PAGE_READWRITE, &before);
  for (DWORD at = 0; at < table.Size / sizeof *imports; at++)
    if (imports[at] == wines) imports[at] = ours;
  VirtualProtect(imports, table.Size, before, &before);
  return wines;
}

BOOL start(HINSTANCE self, DWORD reason, void *reserved) {
  if (reason == DLL_PROCESS_ATTACH) {
    lock = replace("NtLockFile", our_lock);
    unlock = replace("NtUnlockFile", our_unlock);
    set_information = replace("NtSetInformationFile", our_set_information);
  }
  return TRUE;
}
