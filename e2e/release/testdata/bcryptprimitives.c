// Go's runtime needs ProcessPrng from this library, which Wine 8 lacks.
// The stand-in goes into the tests' Wine prefix, never into a package.
#include <string.h>
#include <winsock2.h>
#include <windows.h>

BOOLEAN NTAPI SystemFunction036(PVOID buffer, ULONG length); // RtlGenRandom

__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE buffer, SIZE_T length) {
	return SystemFunction036(buffer, (ULONG)length);
}

// Go also refuses a UDP socket on which SIO_UDP_NETRESET cannot be switched off, and Wine 8 does
// not know that switch. Every Go program loads this library first, so here is the place to add it.
#define UDP_NETRESET _WSAIOW(IOC_VENDOR, 15)

static __typeof__(&WSAIoctl) wines_ioctl;

static int WSAAPI lenient_ioctl(SOCKET s, DWORD code, void *in, DWORD in_size, void *out, DWORD out_size, DWORD *returned,
                                WSAOVERLAPPED *overlapped, LPWSAOVERLAPPED_COMPLETION_ROUTINE done) {
	return code == UDP_NETRESET ? 0 : wines_ioctl(s, code, in, in_size, out, out_size, returned, overlapped, done);
}

// Go looks the function up by name, so it is replaced in the table of exports. An entry there is an
// offset of 32 bits, which can lead only to a jump inside the library: that goes in its unused DOS stub.
BOOL WINAPI DllMain(HINSTANCE self, DWORD reason, void *reserved) {
	if (reason != DLL_PROCESS_ATTACH) return TRUE;
	BYTE *base = (BYTE *)LoadLibraryA("ws2_32.dll"), *jump = base + sizeof(IMAGE_DOS_HEADER);
	IMAGE_NT_HEADERS *headers = (void *)(base + ((IMAGE_DOS_HEADER *)base)->e_lfanew);
	IMAGE_EXPORT_DIRECTORY *exports = (void *)(base + headers->OptionalHeader.DataDirectory[IMAGE_DIRECTORY_ENTRY_EXPORT].VirtualAddress);
	DWORD *entry = (void *)(base + exports->AddressOfFunctions), was;
	wines_ioctl = (void *)GetProcAddress((HMODULE)base, "WSAIoctl");
	while (base + *entry != (BYTE *)wines_ioctl) entry++;

	void *target = lenient_ioctl;
	VirtualProtect(jump, 14, PAGE_EXECUTE_READWRITE, &was);
	memcpy(jump, "\xff\x25\0\0\0\0", 6); // jmp [rip]
	memcpy(jump + 6, &target, 8);
	VirtualProtect(entry, sizeof *entry, PAGE_READWRITE, &was);
	*entry = jump - base;
	return TRUE;
}
