-- LuaJIT writes machine code, patches it as side exits grow hot, and then reuses its memory.

local ffi = require("ffi")
print("compiler on", (jit.status()))

for round = 1, 5 do
  local kernel = load(([[
    local total = 0
    for index = 1, 100000 do
      if index %% 7 == 0 then total = total + %d
      elseif index %% 11 == 0 then total = bit.bxor(total, index)
      else total = total + 1 end
    end
    return total
  ]]):format(round))
  print(round, kernel())
  jit.flush()
end

ffi.cdef("void qsort(void *, size_t, size_t, int (*)(const int *, const int *));")
local numbers = ffi.new("int[5]", 4, -1, 9, 0, 3)
ffi.C.qsort(numbers, 5, ffi.sizeof("int"), function(a, b) return a[0] - b[0] end)
print(numbers[0], numbers[2], numbers[4])
