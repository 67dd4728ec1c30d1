// A quick interpreter for the ARMv6-M instructions that touch only registers and memory.
// It stops in front of any other, which rp2040js's own core then runs.
// It is one function so that the program counter and the flags stay in machine registers.
import { fetch } from './cache.mjs';
import { buffer, RAM_END } from './memory.mjs';

const BYTES = new Uint8Array(buffer);
const HALVES = new Uint16Array(buffer);
const WORDS = new Int32Array(buffer);
const REGISTERS = new Int32Array(buffer, RAM_END, 16);

/** Runs until the cycles are spent or an instruction is beyond it. Returns the cycles left. */
export function sprint(core, sio, cycles) {
  // Literals fold into the compiled code; imported names would be loaded at every use.
  const RAM = 0x20000000, END = 0x20042000, NOT_MEMORY = 0x0fe00000, MARKS = 0x01000000;
  const SP = 13, LR = 14, PC = 15, PRIMASK = 16, SIO = 0xd0000000 | 0, SIO_DIVIDER = 0x60;
  // V8 knows an array's address and length only if its name is looked up outside the loop.
  const u8 = BYTES, u16 = HALVES, i32 = WORDS, r = REGISTERS;
  let left = cycles | 0;
  let pc = r[PC] & ~1;
  let nz = core.Z ? 0 : core.N ? -1 : 1; // the last result, which gives N and Z
  let c = core.C ? 1 : 0;
  let v = core.V ? -1 : 0; // V is its sign

  run: while (left > 0) {
    if (u8[MARKS + (pc >> 2)]) left = (left - fetch(pc >> 2)) | 0; // not in the flash cache
    const op = u16[pc >> 1] | 0;
    const d = op & 7, n = (op >> 3) & 7, top = (op >> 8) & 7, imm5 = (op >> 6) & 31;
    let a = 0, b = 0;
    switch (op >> 11) {
      case 0: // LSLS immediate
        a = r[n];
        if (imm5) c = (a >>> (32 - imm5)) & 1;
        r[d] = nz = a << imm5;
        break;
      case 1: // LSRS immediate
        a = r[n] >>> (imm5 - 1); c = a & 1; r[d] = nz = (a >>> 1) | 0;
        break;
      case 2: // ASRS immediate
        a = r[n] >> (imm5 - 1); c = a & 1; r[d] = nz = a >> 1;
        break;
      case 3: // ADDS, SUBS with a register or three bits
        a = r[n]; b = op & 0x400 ? imm5 & 7 : r[imm5 & 7];
        if (op & 0x200) { nz = (a - b) | 0; c = +(a >>> 0 >= b >>> 0); v = (a ^ b) & (a ^ nz); }
        else { nz = (a + b) | 0; c = +(nz >>> 0 < a >>> 0); v = (a ^ nz) & (b ^ nz); }
        r[d] = nz;
        break;
      case 4: // MOVS immediate
        r[top] = nz = op & 255;
        break;
      case 5: // CMP immediate
        a = r[top]; b = op & 255; nz = (a - b) | 0; c = +(a >>> 0 >= b); v = a & ~nz;
        break;
      case 6: // ADDS immediate
        a = r[top]; r[top] = nz = (a + (op & 255)) | 0; c = (a & ~nz) >>> 31; v = ~a & nz;
        break;
      case 7: // SUBS immediate
        a = r[top]; b = op & 255; r[top] = nz = (a - b) | 0; c = +(a >>> 0 >= b); v = a & ~nz;
        break;
      case 8:
        if (op & 0x400) { // with the high registers
          const to = d | ((op >> 4) & 8);
          r[PC] = pc + 4;
          a = r[to]; b = r[(op >> 3) & 15];
          if (top === 5) { // CMP
            nz = (a - b) | 0; c = +(a >>> 0 >= b >>> 0); v = (a ^ b) & (a ^ nz);
            break;
          }
          if (top === 4) b = (a + b) | 0; // ADD, and otherwise MOV, BX or BLX
          if (top !== 7 && to !== PC) { r[to] = to === SP ? b & ~3 : b; break; }
          if (b >>> 0 >= END || (top === 7 && d)) break run; // leaves a handler, or is undefined
          if (top === 7 && op & 0x80) r[LR] = pc + 3;
          pc = b & ~1; left = (left - 2) | 0;
          continue;
        }
        a = r[d]; b = r[n];
        switch (imm5) {
          case 0: r[d] = nz = a & b; break; // ANDS
          case 1: r[d] = nz = a ^ b; break; // EORS
          case 2: // LSLS
            if ((b &= 255)) { a = b > 32 ? 0 : a << (b - 1); c = a >>> 31; a <<= 1; }
            r[d] = nz = a;
            break;
          case 3: // LSRS
            if ((b &= 255)) { a = b > 32 ? 0 : (a >>> (b - 1)) | 0; c = a & 1; a = (a >>> 1) | 0; }
            r[d] = nz = a;
            break;
          case 4: // ASRS
            if ((b &= 255)) { a >>= b > 32 ? 31 : b - 1; c = a & 1; a >>= 1; }
            r[d] = nz = a;
            break;
          case 5: case 6: // ADCS, SBCS
            if (imm5 === 6) b = ~b;
            r[d] = nz = (a + b + c) | 0;
            c = ((a & b) | ((a | b) & ~nz)) >>> 31; v = (a ^ nz) & (b ^ nz);
            break;
          case 7: // RORS
            if (b & 255) { a = (a >>> b) | (a << (32 - (b & 31))); c = a >>> 31; }
            r[d] = nz = a;
            break;
          case 8: nz = a & b; break; // TST
          case 9: r[d] = nz = (~b + 1) | 0; c = +(b === 0); v = b & nz; break; // NEGS
          case 10: nz = (a - b) | 0; c = +(a >>> 0 >= b >>> 0); v = (a ^ b) & (a ^ nz); break; // CMP
          case 11: nz = (a + b) | 0; c = +(nz >>> 0 < a >>> 0); v = (a ^ nz) & (b ^ nz); break; // CMN
          case 12: r[d] = nz = a | b; break; // ORRS
          case 13: r[d] = nz = Math.imul(a, b); break; // MULS
          case 14: r[d] = nz = a & ~b; break; // BICS
          default: r[d] = nz = ~b; // MVNS
        }
        break;
      case 9: // LDR literal
        a = ((pc & ~3) + 4 + ((op & 255) << 2)) | 0;
        if (u8[MARKS + (a >> 2)]) left = (left - fetch(a >> 2)) | 0;
        r[top] = i32[a >> 2]; left = (left - 1) | 0;
        break;
      case 10: case 11: { // loads and stores at the sum of two registers
        const kind = (op >> 9) & 7;
        a = (r[n] + r[imm5 & 7]) | 0;
        if (a & NOT_MEMORY || a >>> 0 >= END || (kind < 3 && a < RAM)) break run;
        if (u8[MARKS + (a >> 2)]) left = (left - fetch(a >> 2)) | 0;
        switch (kind) {
          case 0: if (a & 3) break run; i32[a >> 2] = r[d]; break;
          case 1: if (a & 1) break run; u16[a >> 1] = r[d]; break;
          case 2: u8[a] = r[d]; break;
          case 3: r[d] = (u8[a] << 24) >> 24; break;
          case 4: if (a & 3) break run; r[d] = i32[a >> 2]; break;
          case 5: if (a & 1) break run; r[d] = u16[a >> 1]; break;
          case 6: r[d] = u8[a]; break;
          default: if (a & 1) break run; r[d] = (u16[a >> 1] << 16) >> 16;
        }
        left = (left - 1) | 0;
        break;
      }
      case 12: // STR. The SIO's divider and spinlocks take no wait and know nothing of time.
        a = (r[n] + (imm5 << 2)) | 0;
        if (a >= RAM && a < END && !(a & 3)) { i32[a >> 2] = r[d]; left = (left - 1) | 0; }
        else if ((a & ~0x1fc) === SIO && a >= SIO + SIO_DIVIDER) sio.writeUint32(a & 0x1fc, r[d] >>> 0);
        else break run;
        break;
      case 13: // LDR
        a = (r[n] + (imm5 << 2)) | 0;
        if (!(a & (NOT_MEMORY | 3)) && a >>> 0 < END) {
          if (u8[MARKS + (a >> 2)]) left = (left - fetch(a >> 2)) | 0;
          r[d] = i32[a >> 2]; left = (left - 1) | 0;
        } else if ((a & ~0x1fc) === SIO) r[d] = sio.readUint32(a & 0x1fc);
        else break run;
        break;
      case 14: // STRB
        a = (r[n] + imm5) | 0;
        if (a < RAM || a >= END) break run;
        u8[a] = r[d]; left = (left - 1) | 0;
        break;
      case 15: // LDRB
        a = (r[n] + imm5) | 0;
        if (a & NOT_MEMORY || a >>> 0 >= END) break run;
        if (u8[MARKS + (a >> 2)]) left = (left - fetch(a >> 2)) | 0;
        r[d] = u8[a]; left = (left - 1) | 0;
        break;
      case 16: // STRH
        a = (r[n] + (imm5 << 1)) | 0;
        if (a < RAM || a >= END || a & 1) break run;
        u16[a >> 1] = r[d]; left = (left - 1) | 0;
        break;
      case 17: // LDRH
        a = (r[n] + (imm5 << 1)) | 0;
        if (a & (NOT_MEMORY | 1) || a >>> 0 >= END) break run;
        if (u8[MARKS + (a >> 2)]) left = (left - fetch(a >> 2)) | 0;
        r[d] = u16[a >> 1]; left = (left - 1) | 0;
        break;
      case 18: case 19: // STR, LDR on the stack
        a = (r[SP] + ((op & 255) << 2)) | 0;
        if (a < RAM || a >= END) break run;
        if (op & 0x800) r[top] = i32[a >> 2]; else i32[a >> 2] = r[top];
        left = (left - 1) | 0;
        break;
      case 20: // ADR
        r[top] = (pc & ~3) + 4 + ((op & 255) << 2);
        break;
      case 21: // ADD from SP
        r[top] = r[SP] + ((op & 255) << 2);
        break;
      case 22:
        if (top === 4 || top === 5) { // PUSH
          a = r[SP];
          if (a < RAM + 36 || a > END) break run;
          b = a >>= 2;
          if (op & 0x100) i32[--a] = r[LR];
          for (let list = op & 255; list; ) {
            const highest = 31 - Math.clz32(list);
            i32[--a] = r[highest]; list ^= 1 << highest;
          }
          r[SP] = a << 2; left = (left - (b - a)) | 0;
        } else if (top === 0) { // ADD, SUB on SP
          r[SP] += op & 0x80 ? 0 - ((op & 127) << 2) : (op & 127) << 2;
        } else if (top === 2) { // SXTH, SXTB, UXTH, UXTB
          b = op & 0x40 ? 24 : 16;
          r[d] = op & 0x80 ? (r[n] << b) >>> b : (r[n] << b) >> b;
        } else if (op === 0xb672) core.PM = true; // CPSID
        else break run;
        break;
      case 23:
        if (top === 4 || top === 5) { // POP
          a = r[SP];
          if (a < RAM || a > END - 36 || core.IPSR) break run; // a handler may be returning
          b = a >>= 2;
          for (let list = op & 255; list; list &= list - 1) {
            r[31 - Math.clz32(list & ~(list - 1))] = i32[a++];
          }
          left = (left - (a - b)) | 0;
          if (op & 0x100) {
            pc = i32[a] & ~1; r[SP] = (a + 1) << 2; left = (left - 3) | 0;
            if (pc >>> 0 >= END) break run;
            continue;
          }
          r[SP] = a << 2;
        } else if ((op & 0xffc0) === 0xba00) { // REV
          a = r[n]; r[d] = (a << 24) | ((a & 0xff00) << 8) | ((a >> 8) & 0xff00) | (a >>> 24);
        } else if (op === 0xbf40) core.eventRegistered = true; // SEV, which this core hears too
        else if (op !== 0xbf00) break run; // NOP
        break;
      case 24: case 25: // STMIA, LDMIA
        a = r[top];
        if (a & (NOT_MEMORY | 3) || a >>> 0 > END - 32 || (a < RAM && !(op & 0x800))) break run;
        b = a >>= 2;
        for (let list = op & 255; list; list &= list - 1) {
          const lowest = 31 - Math.clz32(list & ~(list - 1));
          if (u8[MARKS + a]) left = (left - fetch(a)) | 0;
          if (op & 0x800) r[lowest] = i32[a++]; else i32[a++] = r[lowest];
        }
        if (!(op & 0x800 && op & (1 << top))) r[top] = a << 2;
        left = (left - (a - b)) | 0;
        break;
      case 26: case 27: // B with a condition; each odd one is the opposite of the one before
        switch ((op >> 9) & 7) {
          case 0: a = +(nz === 0); break;
          case 1: a = c; break;
          case 2: a = nz >>> 31; break;
          case 3: a = v >>> 31; break;
          case 4: a = c & +(nz !== 0); break;
          case 5: a = ~(nz ^ v) >>> 31; break;
          case 6: a = (~(nz ^ v) >>> 31) & +(nz !== 0); break;
          default: break run;
        }
        if (a !== (top & 1)) { pc = (pc + 2 + ((op << 24) >> 23)) | 0; left = (left - 1) | 0; }
        break;
      case 28: // B
        pc = (pc + 2 + ((op << 21) >> 20)) | 0; left = (left - 1) | 0;
        break;
      case 30: // the 32-bit instructions
        a = (pc + 2) | 0;
        if (u8[MARKS + (a >> 2)]) left = (left - fetch(a >> 2)) | 0;
        b = u16[a >> 1] | 0;
        if ((b & 0xf800) === 0xf800) { // BL, to within 4 MiB
          r[LR] = pc + 5; pc = (pc + ((op << 21) >> 9) + ((b & 0x7ff) << 1)) | 0;
        } else if (op === 0xf3ef && (b & 0xf8ff) === (0x8000 | PRIMASK)) { // MRS
          r[(b >> 8) & 7] = core.PM ? 1 : 0;
        } else if ((op & 0xfff8) === 0xf380 && b === (0x8800 | PRIMASK)) { // MSR
          if (core.pendingInterrupts & core.enabledInterrupts || core.pendingPendSV) break run;
          if (core.pendingSystick) break run;
          core.PM = (r[d] & 1) === 1;
        } else if (op !== 0xf3bf) break run; // DMB, DSB, ISB
        pc = (pc + 2) | 0; left = (left - 2) | 0;
        break;
      default:
        break run;
    }
    pc = (pc + 2) | 0; left = (left - 1) | 0;
  }

  r[PC] = pc;
  core.N = nz < 0; core.Z = nz === 0; core.C = c === 1; core.V = v < 0;
  return left;
}
