# Draws the scene that godot.cpp wrote, from each of its views in turn. The first round compiles the
# shaders. The process's id is printed before and after the second, which is the one measured.
extends SceneTree

var camera := Camera3D.new()
var views: Array[PackedFloat32Array] = []
var frames := 0


func _initialize() -> void:
	var file := FileAccess.open("res://scene.bin", FileAccess.READ)
	add_plate(read_image(file))
	var materials: Array[Material] = []
	for i in file.get_32():
		materials.append(read_material(file))
	for i in file.get_32():
		add_batch(file, materials[file.get_32()])
	for i in file.get_32():
		views.append(file.get_buffer(9 * 4).to_float32_array())
	root.add_child(camera)


func _process(_seconds: float) -> bool:
	if frames == views.size() or frames == 2 * views.size():
		printerr("stopwatch %d" % OS.get_process_id())
	var v := views[frames % views.size()]
	camera.transform = Transform3D(Quaternion(v[3], v[4], v[5], v[6]), Vector3(v[0], v[1], v[2]))
	camera.fov = v[7]
	camera.far = v[8]
	frames += 1
	return false


func read_image(file: FileAccess) -> Image:
	var width := file.get_32()
	var height := file.get_32()
	if width == 0:
		return null
	var pixels := file.get_buffer(4 * width * height)
	return Image.create_from_data(width, height, false, Image.FORMAT_RGBA8, pixels)


func read_material(file: FileAccess) -> Material:
	var image := read_image(file)
	var material := StandardMaterial3D.new()
	material.shading_mode = BaseMaterial3D.SHADING_MODE_UNSHADED
	material.vertex_color_use_as_albedo = true
	material.vertex_color_is_srgb = true
	material.texture_filter = BaseMaterial3D.TEXTURE_FILTER_NEAREST
	material.albedo_texture = ImageTexture.create_from_image(image)
	if image.detect_alpha() != Image.ALPHA_NONE:
		material.transparency = BaseMaterial3D.TRANSPARENCY_ALPHA_SCISSOR
	if file.get_32() != 0:
		material.cull_mode = BaseMaterial3D.CULL_DISABLED
	return material


func add_plate(image: Image) -> void:
	if image == null:
		return
	image.convert(Image.FORMAT_RGB8)
	var backdrop := TextureRect.new()
	backdrop.texture = ImageTexture.create_from_image(image)
	var layer := CanvasLayer.new()
	layer.layer = -1
	layer.add_child(backdrop)
	root.add_child(layer)
	camera.environment = Environment.new()
	camera.environment.background_mode = Environment.BG_CANVAS
	camera.environment.background_canvas_max_layer = -1


func add_batch(file: FileAccess, material: Material) -> void:
	var arrays := []
	arrays.resize(Mesh.ARRAY_MAX)
	arrays[Mesh.ARRAY_VERTEX] = file.get_buffer(file.get_32()).to_vector3_array()
	arrays[Mesh.ARRAY_TEX_UV] = file.get_buffer(file.get_32()).to_vector2_array()
	arrays[Mesh.ARRAY_COLOR] = file.get_buffer(file.get_32()).to_color_array()
	arrays[Mesh.ARRAY_INDEX] = file.get_buffer(file.get_32()).to_int32_array()
	var mesh := ArrayMesh.new()
	mesh.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, arrays)
	mesh.surface_set_material(0, material)
	var instance := MeshInstance3D.new()
	instance.mesh = mesh
	root.add_child(instance)
