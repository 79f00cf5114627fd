#include "textflag.h"

// Registers 0 to 11 hold the sums, two for each query; 12 and 13 hold one dimension of the panel.
// SI walks the queries up to CX, and DI the panel. AX points at the limits, and BX at the masks.
// Nothing is checked: the queries must have one dimension or more, and the panel at least as many.

#define CLEAR(a, b, c, d) VXORPS a, a, a; VXORPS b, b, b; VXORPS c, c, c; VXORPS d, d, d
#define CLEAR_SUMS CLEAR(X0, X1, X2, X3); CLEAR(X4, X5, X6, X7); CLEAR(X8, X9, X10, X11)

#define ADD512(at, a, b) VBROADCASTSS at(SI), Z14; VFMADD231PS Z12, Z14, a; VFMADD231PS Z13, Z14, b
#define ADD256(at, a, b) VBROADCASTSS at(SI), Y14; VFMADD231PS Y12, Y14, a; VFMADD231PS Y13, Y14, b

#define MASK512(at, a, b) \
	VBROADCASTSS at(AX), Z14;    \
	VCMPPS       $1, Z14, a, K1; \
	VCMPPS       $1, Z14, b, K2; \
	KMOVW        K1, at(BX);     \
	KMOVW        K2, (at+2)(BX)

#define MASK256(at, a, b) \
	VBROADCASTSS at(AX), Y14;   \
	VCMPPS       $1, Y14, a, a; \
	VCMPPS       $1, Y14, b, b; \
	VMOVMSKPS    a, R8;         \
	VMOVMSKPS    b, R9;         \
	MOVB         R8, at(BX);    \
	MOVB         R9, (at+1)(BX)

TEXT ·avx512Kernel(SB), NOSPLIT, $0-64
	MOVQ queries_base+0(FP), SI
	MOVQ queries_len+8(FP), CX
	MOVQ panel_base+24(FP), DI
	MOVQ limits+48(FP), AX
	MOVQ masks+56(FP), BX
	LEAQ (SI)(CX*4), CX
	CLEAR_SUMS

dimension:
	VMOVUPS (DI), Z12
	VMOVUPS 64(DI), Z13
	ADD512(0, Z0, Z1)
	ADD512(4, Z2, Z3)
	ADD512(8, Z4, Z5)
	ADD512(12, Z6, Z7)
	ADD512(16, Z8, Z9)
	ADD512(20, Z10, Z11)
	ADDQ    $128, DI
	ADDQ    $24, SI
	CMPQ    SI, CX
	JB      dimension

	MASK512(0, Z0, Z1)
	MASK512(4, Z2, Z3)
	MASK512(8, Z4, Z5)
	MASK512(12, Z6, Z7)
	MASK512(16, Z8, Z9)
	MASK512(20, Z10, Z11)
	VZEROUPPER
	RET

// This takes the panel in two halves. DX is the offset of the half.
TEXT ·avx2Kernel(SB), NOSPLIT, $0-64
	MOVQ limits+48(FP), AX
	MOVQ masks+56(FP), BX
	XORQ DX, DX

half:
	MOVQ queries_base+0(FP), SI
	MOVQ queries_len+8(FP), CX
	MOVQ panel_base+24(FP), DI
	LEAQ (SI)(CX*4), CX
	ADDQ DX, DI
	CLEAR_SUMS

dimension:
	VMOVUPS (DI), Y12
	VMOVUPS 32(DI), Y13
	ADD256(0, Y0, Y1)
	ADD256(4, Y2, Y3)
	ADD256(8, Y4, Y5)
	ADD256(12, Y6, Y7)
	ADD256(16, Y8, Y9)
	ADD256(20, Y10, Y11)
	ADDQ    $128, DI
	ADDQ    $24, SI
	CMPQ    SI, CX
	JB      dimension

	MASK256(0, Y0, Y1)
	MASK256(4, Y2, Y3)
	MASK256(8, Y4, Y5)
	MASK256(12, Y6, Y7)
	MASK256(16, Y8, Y9)
	MASK256(20, Y10, Y11)
	ADDQ $2, BX
	ADDQ $64, DX
	CMPQ DX, $128
	JB   half
	VZEROUPPER
	RET
