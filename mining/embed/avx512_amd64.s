#include "macros_amd64.h"

#define V0 Z0
#define V1 Z1
#define V2 Z2
#define V3 Z3
#define V4 Z4
#define V5 Z5
#define V6 Z6
#define V7 Z7
#define V8 Z8
#define V9 Z9
#define V10 Z10
#define V11 Z11
#define V12 Z12
#define V13 Z13
#define V14 Z14
#define BYTES 64
#define FOLD(whole, low) \
	VEXTRACTF64X4 $1, whole, Y6 \
	VADDPS        Y6, low, low

// The frame is 64 × batchSize. Nothing is checked: there must be 1 to batchSize neighbours, every node must have a
// vector, and the width must be a positive multiple of lanes.
TEXT ·learnAVX512(SB), 0, $512-88
	MOVQ inputs_base+0(FP), AX
	MOVQ outputs_base+24(FP), BX
	MOVQ width+48(FP), DX
	MOVQ neighbours_base+56(FP), SI
	MOVQ neighbours_len+64(FP), CX
	MOVQ l+80(FP), DI
#include "kernel_amd64.h"
	RET
