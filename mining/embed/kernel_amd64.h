// The body of a kernel, for either size of register; learnPortable is the same in Go.
// The includer defines V0 to V14, BYTES (a register's size) and FOLD (which sums a register into its low 256 bits),
// and loads the arguments: AX inputs, BX outputs, DX width, SI neighbours, CX their number, DI the lesson.
// The frame has 64 bytes for each neighbour: its gains, and at 32 the address of its vector.

	SHLQ $2, DX
	TARGET(0, R8)
	TARGET(4, R9)
	TARGET(8, R10)
	TARGET(12, R11)
	TARGET(16, R12)
	TARGET(20, R13)
	SHLQ $6, CX
	ADDQ SP, CX // the end of the frame's used part
	MOVQ SP, R14

score:
	MOVLQSX (SI), R15
	IMULQ   DX, R15
	ADDQ    AX, R15
	MOVQ    R15, 32(R14)
	ZERO_SUMS
	XORQ    BX, BX

dot:
	VMOVUPS     (R15)(BX*1), V6
	VFMADD231PS (R8)(BX*1), V6, V0
	VFMADD231PS (R9)(BX*1), V6, V1
	VFMADD231PS (R10)(BX*1), V6, V2
	VFMADD231PS (R11)(BX*1), V6, V3
	VFMADD231PS (R12)(BX*1), V6, V4
	VFMADD231PS (R13)(BX*1), V6, V5
	ADDQ        $BYTES, BX
	CMPQ        BX, DX
	JB          dot

	// Gather the six sums in one register.
	FOLD(V0, Y0)
	FOLD(V1, Y1)
	FOLD(V2, Y2)
	FOLD(V3, Y3)
	FOLD(V4, Y4)
	FOLD(V5, Y5)
	VHADDPS    Y1, Y0, Y0
	VHADDPS    Y3, Y2, Y2
	VHADDPS    Y5, Y4, Y4
	VHADDPS    Y2, Y0, Y0
	VHADDPS    Y4, Y4, Y4
	VPERM2F128 $0x21, Y4, Y0, Y1
	VBLENDPS   $0xf0, Y4, Y0, Y0
	VADDPS     Y1, Y0, Y0
	VMOVUPS    Y0, (R14)
	ADDQ       $4, SI
	ADDQ       $64, R14
	CMPQ       R14, CX
	JB         score

	VBROADCASTSS constants<>+0(SB), Y1
	VBROADCASTSS constants<>+4(SB), Y2
	VBROADCASTSS constants<>+8(SB), Y3
	VBROADCASTSS constants<>+12(SB), Y4
	VMOVUPS      lesson_labels(DI), Y5
	MOVQ         SP, R14

gain:
	VMINPS      (R14), Y1, Y0
	VMAXPS      Y2, Y0, Y0
	VFMADD213PS Y4, Y3, Y0
	SQUARE_TWICE(Y0)
	SQUARE_TWICE(Y0)
	SQUARE_TWICE(Y0)
	SQUARE_TWICE(Y0)
	VADDPS      Y4, Y0, Y0
	VDIVPS      Y0, Y4, Y0
	VSUBPS      Y0, Y5, Y0
	VMULPS      lesson_rates(DI), Y0, Y0
	VMOVUPS     Y0, (R14)
	ADDQ        $64, R14
	CMPQ        R14, CX
	JB          gain

	XORQ BX, BX

column:
	// V6 to V11 hold a slice of each target, and V0 to V5 sum its changes.
	VMOVUPS (R8)(BX*1), V6
	VMOVUPS (R9)(BX*1), V7
	VMOVUPS (R10)(BX*1), V8
	VMOVUPS (R11)(BX*1), V9
	VMOVUPS (R12)(BX*1), V10
	VMOVUPS (R13)(BX*1), V11
	ZERO_SUMS
	MOVQ    SP, R14

update:
	MOVQ    32(R14), R15
	VMOVUPS (R15)(BX*1), V12
	VMOVAPS V12, V13
	EXCHANGE(0, V6, V0, V12, V13, V14)
	EXCHANGE(4, V7, V1, V12, V13, V14)
	EXCHANGE(8, V8, V2, V12, V13, V14)
	EXCHANGE(12, V9, V3, V12, V13, V14)
	EXCHANGE(16, V10, V4, V12, V13, V14)
	EXCHANGE(20, V11, V5, V12, V13, V14)
	VMOVUPS V13, (R15)(BX*1)
	ADDQ    $64, R14
	CMPQ    R14, CX
	JB      update

	ADD_TO(R8, V0)
	ADD_TO(R9, V1)
	ADD_TO(R10, V2)
	ADD_TO(R11, V3)
	ADD_TO(R12, V4)
	ADD_TO(R13, V5)
	ADDQ $BYTES, BX
	CMPQ BX, DX
	JB   column

	VZEROUPPER
