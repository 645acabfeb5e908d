-- Recursion, allocation, sorting and strings.
local function tree(depth)
  if depth == 0 then return {} end
  return { tree(depth - 1), tree(depth - 1) }
end

local function size(node)
  return node[1] and 1 + size(node[1]) + size(node[2]) or 1
end

local function primes_below(limit)
  local composite, count = {}, 0
  for number = 1, limit do composite[number] = false end
  for number = 2, limit do
    if not composite[number] then
      count = count + 1
      for multiple = number * 2, limit, number do composite[multiple] = true end
    end
  end
  return count
end

for round = 1, tonumber(arg[1]) do
  local names, state = {}, round
  for index = 1, 20000 do
    state = state * 16807 % 2147483647
    names[index] = string.format("%x", state)
  end
  table.sort(names)
  local _, runs = table.concat(names, " "):gsub("%d%d+", "#")
  print(size(tree(16)), primes_below(500000), runs, names[1000])
end
