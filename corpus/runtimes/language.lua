-- Numbers, strings, coroutines, errors, the collector and files, in the Lua that both engines speak.

local sum = 0
for index = 1, 50000 do sum = sum + math.sin(index) / index end
print(string.format("%.12f %.17g %g", sum, math.exp(1) ^ 0.5, 1 / 0))

local words = {}
for index = 1, 2000 do words[index] = string.format("%x", index * 7919 % 4093) end
table.sort(words)
print(#table.concat(words):gsub("a+", "<%0>"), words[1000])

local squares = coroutine.wrap(function()
  for index = 1, 3 do coroutine.yield(index * index) end
end)
print(squares(), squares(), squares())
print(pcall(error, "raised", 0))

local weak = setmetatable({ {} }, { __mode = "v" })
collectgarbage()
print("collected", weak[1] == nil)

local file = assert(io.open("numbers", "w+"))
file:write("12 3.5\nrest\n")
file:seek("set")
print(file:read("*n", "*n"))
file:close()
print(io.open("absent"))
print(io.popen("uname -m"):read("*l"))
