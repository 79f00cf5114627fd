#include "go_asm.h"
#include "textflag.h"

DATA constants<>+0(SB)/4, $16.0 // maxScore
DATA constants<>+4(SB)/4, $-16.0
DATA constants<>+8(SB)/4, $-0.00390625 // -1/256
DATA constants<>+12(SB)/4, $1.0
GLOBL constants<>(SB), RODATA|NOPTR, $16

#define TARGET(offset, address) \
	MOVLQSX (lesson_targets+offset)(DI), address \
	IMULQ   DX, address \
	ADDQ    BX, address

// Writing to an X register clears the rest of its Y and Z.
#define ZERO_SUMS \
	VXORPS X0, X0, X0 \
	VXORPS X1, X1, X1 \
	VXORPS X2, X2, X2 \
	VXORPS X3, X3, X3 \
	VXORPS X4, X4, X4 \
	VXORPS X5, X5, X5

#define SQUARE_TWICE(v) \
	VMULPS v, v, v \
	VMULPS v, v, v

// EXCHANGE adds a share of the target to the new input, and the same share of the old input to the target's change.
#define EXCHANGE(offset, target, change, old, new, share) \
	VBROADCASTSS offset(R14), share \
	VFMADD231PS  share, target, new \
	VFMADD231PS  share, old, change

#define ADD_TO(address, change) \
	VADDPS  (address)(BX*1), change, change \
	VMOVUPS change, (address)(BX*1)
