/* Gives zig.exe four calls of ntdll as Windows has them, where Wine 8 falls short. */

#include <windows.h>

enum { BASIC = 4, DISPOSITION_EX = 64, RENAME_EX = 65 };
static const LONG FILE_LOCK_CONFLICT = 0xC0000054, LOCK_NOT_GRANTED = 0xC0000055;

static LONG (*lock)(HANDLE, HANDLE, void *, void *, void *, void *, void *, void *, BOOLEAN, BOOLEAN);
static LONG (*unlock)(HANDLE, void *, void *, void *, void *);
static LONG (*set_information)(HANDLE, void *, void *, ULONG, int);
static LONG (*get_information)(HANDLE, void *, void *, ULONG, int);
static LONG (*open_file)(HANDLE *, ACCESS_MASK, void *, void *, ULONG, ULONG);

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

/* Wine looks for a name that is relative to an open folder in the current one. */
static LONG our_attributes(void *name, FILE_BASIC_INFO *information) {
  HANDLE file;
  void *status[2];
  ULONG sharing = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
  LONG result = open_file(&file, FILE_READ_ATTRIBUTES, name, status, sharing, 0);
  if (result) return result;
  result = get_information(file, status, information, sizeof *information, BASIC);
  CloseHandle(file);
  return result;
}

static void *of_ntdll(const char *name) { return GetProcAddress(GetModuleHandleA("ntdll"), name); }

/* Points the program's import of `name` at `ours`, and gives Wine's. */
static void *replace(const char *name, void *ours) {
  void *wines = of_ntdll(name);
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
    get_information = of_ntdll("NtQueryInformationFile");
    open_file = of_ntdll("NtOpenFile");
    replace("NtQueryAttributesFile", our_attributes);
  }
  return TRUE;
}
