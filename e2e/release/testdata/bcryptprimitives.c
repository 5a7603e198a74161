// Go's runtime needs ProcessPrng from this library, which Wine 8 lacks.
// The stand-in goes into the tests' Wine prefix, never into a package.
#include <windows.h>

BOOLEAN NTAPI SystemFunction036(PVOID buffer, ULONG length); // RtlGenRandom

__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE buffer, SIZE_T length) {
	return SystemFunction036(buffer, (ULONG)length);
}
