-- Five bodies under gravity.
local bodies = {}
for index = 1, 5 do
  local radius = (index - 1) * 3
  bodies[index] = {
    x = radius, y = 0, z = radius / 50, mass = index == 1 and 40 or 0.01 / index,
    vx = 0, vy = index == 1 and 0 or math.sqrt(40 / radius), vz = 0,
  }
end

local step = 0.01
for _ = 1, tonumber(arg[1]) do
  for first = 1, #bodies do
    local a = bodies[first]
    for second = first + 1, #bodies do
      local b = bodies[second]
      local dx, dy, dz = a.x - b.x, a.y - b.y, a.z - b.z
      local squared = dx * dx + dy * dy + dz * dz
      local pull = step / (squared * math.sqrt(squared))
      local on_a, on_b = b.mass * pull, a.mass * pull
      a.vx, a.vy, a.vz = a.vx - dx * on_a, a.vy - dy * on_a, a.vz - dz * on_a
      b.vx, b.vy, b.vz = b.vx + dx * on_b, b.vy + dy * on_b, b.vz + dz * on_b
    end
    a.x, a.y, a.z = a.x + step * a.vx, a.y + step * a.vy, a.z + step * a.vz
  end
end
for _, body in ipairs(bodies) do print(string.format("%.9f %.9f", body.x, body.y)) end
