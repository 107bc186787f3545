# Ecovacs robots as `ecovacs_*` tools.
version: 1
adapter: fleet
brand: ecovacs
failure:
  when: {success: false}
  code: error_code
  message: error
  causes:
    {NOT_FOUND: not_found, INVALID_STATE: wrong_state, ROBOT_BUSY: busy, ROBOT_OFFLINE: offline,
     LOW_BATTERY: low_battery, ROBOT_ERROR: fault}
calls:
  list_robots:
    tool: ecovacs_list_robots
    reads: true
    arguments: {tenant_id: tenant_id}
    result: data.robots|robots
    fields: &robot
      {id: robot_id, name: name, brand: brand, status: status, battery: battery_level, zone_id: position.zone_id,
       floor_id: position.floor_id, progress: current_task.progress, error: errors.0.message|errors.0}
  robot: {tool: ecovacs_get_robot_status, reads: true, arguments: &by_id {robot_id: robot_id}, result: data|., fields: *robot}
  start: {tool: ecovacs_start_cleaning, arguments: {robot_id: robot_id, zone_id: zone_id, clean_mode: clean_mode}}
  stop:
    tool: ecovacs_stop_cleaning
    arguments: *by_id
    constants: {return_to_dock: false}  # left out, a stop drives the robot to its dock
  pause: {tool: ecovacs_pause_cleaning, arguments: *by_id}
  resume: {tool: ecovacs_resume_cleaning, arguments: *by_id}
  return_dock: {tool: ecovacs_return_to_dock, arguments: *by_id}
  clear_error: {tool: ecovacs_clear_error, arguments: *by_id}  # only the simulator has it
